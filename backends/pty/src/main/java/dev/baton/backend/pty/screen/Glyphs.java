package dev.baton.backend.pty.screen;

import org.jline.utils.WCWidth;

/** What a cell holds. JLine's takes one code point, so a character with its combining marks gets a stand-in of its width. */
final class Glyphs {
    private static final int NARROW = 0x100100;
    private static final int WIDE = 0x38000;
    private static final int CAPACITY = 0x2000;
    private static final int LONGEST = 24;
    private static final char JOINER = 0x200d;

    private final Catalogue<String> texts = new Catalogue<>(CAPACITY);

    static int width(int glyph) {
        return glyph < 0x300 ? 1 : WCWidth.wcwidth(glyph);
    }

    int of(int codePoint) {
        // JLine takes a character whose low bits are those of a C1 control for that control.
        return isStandIn(codePoint) || (codePoint & 0xffe0) == 0x80
                ? standIn(Character.toString(codePoint), width(codePoint), '?')
                : codePoint;
    }

    boolean joins(int glyph, int codePoint) {
        return width(codePoint) < 1
                || (isStandIn(glyph) && text(glyph).charAt(text(glyph).length() - 1) == JOINER);
    }

    int join(int glyph, int codePoint) {
        String text = text(glyph) + Character.toString(codePoint);
        return text.length() > LONGEST ? glyph : standIn(text, width(glyph), glyph);
    }

    String text(int glyph) {
        return isStandIn(glyph) ? texts.get(glyph - (glyph >= NARROW ? NARROW : WIDE)) : Character.toString(glyph);
    }

    private int standIn(String text, int width, int otherwise) {
        int number = texts.number(text);
        return number < 0 ? otherwise : (width == 2 ? WIDE : NARROW) + number;
    }

    private static boolean isStandIn(int glyph) {
        return (glyph >= WIDE && glyph < WIDE + CAPACITY) || (glyph >= NARROW && glyph < NARROW + CAPACITY);
    }
}
