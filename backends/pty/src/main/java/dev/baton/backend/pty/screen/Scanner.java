package dev.baton.backend.pty.screen;

/** Splits a program's bytes into characters, controls and escape sequences, however they are cut into reads. */
final class Scanner {
    interface Listener {
        /** Printable ASCII. */
        void text(byte[] bytes, int from, int to);

        void character(int codePoint);

        void control(int code);

        /** {@code intermediate} is 0 if there is none. */
        void escape(char intermediate, char last);

        /** The sequence is only lent. */
        void sequence(Sequence sequence);

        void operatingSystemCommand(String text);
    }

    private enum State {
        GROUND,
        ESCAPE,
        SEQUENCE,
        COMMAND,
        IGNORED_STRING
    }

    private static final int ESC = 0x1b;
    private static final int BEL = 0x07;
    private static final int CAN = 0x18;
    private static final int SUB = 0x1a;
    private static final int DEL = 0x7f;
    private static final int REPLACEMENT = 0xfffd;
    private static final int LONGEST_COMMAND = 64;

    private final Listener listener;
    private final Sequence sequence = new Sequence();
    private final StringBuilder command = new StringBuilder();
    private State state = State.GROUND;
    private char intermediate;
    private int codePoint;
    private int missingBytes;

    Scanner(Listener listener) {
        this.listener = listener;
    }

    void scan(byte[] bytes, int length) {
        for (int at = 0; at < length; ) {
            int end = at;
            if (state == State.GROUND && missingBytes == 0) {
                while (end < length && bytes[end] >= ' ' && bytes[end] != DEL) {
                    end++;
                }
            }
            if (end > at) {
                listener.text(bytes, at, end);
                at = end;
            } else {
                accept(bytes[at++] & 0xff);
            }
        }
    }

    private void accept(int b) {
        if (missingBytes > 0) {
            if ((b & 0xc0) == 0x80) {
                continueCharacter(b);
                return;
            }
            missingBytes = 0;
            listener.character(REPLACEMENT);
        }
        if (b < ' ') {
            control(b);
        } else if (b != DEL) {
            switch (state) {
                case GROUND -> beginCharacter(b);
                case ESCAPE -> escape((char) b);
                case SEQUENCE -> {
                    if (sequence.add((char) b)) {
                        state = State.GROUND;
                        listener.sequence(sequence);
                    }
                }
                case COMMAND -> {
                    if (command.length() < LONGEST_COMMAND) {
                        command.append((char) b);
                    }
                }
                case IGNORED_STRING -> {}
            }
        }
    }

    private void control(int code) {
        boolean inString = state == State.COMMAND || state == State.IGNORED_STRING;
        if (code == ESC || code == CAN || code == SUB || (inString && code == BEL)) {
            if (state == State.COMMAND) {
                listener.operatingSystemCommand(command.toString());
            }
            state = code == ESC ? State.ESCAPE : State.GROUND;
            intermediate = 0;
        } else if (!inString) {
            listener.control(code);
        }
    }

    private void escape(char c) {
        if (c < '0') {
            intermediate = c;
        } else if (intermediate == 0 && c == '[') {
            state = State.SEQUENCE;
            sequence.clear();
        } else if (intermediate == 0 && c == ']') {
            state = State.COMMAND;
            command.setLength(0);
        } else if (intermediate == 0 && "PX^_k".indexOf(c) >= 0) {
            state = State.IGNORED_STRING;
        } else {
            state = State.GROUND;
            listener.escape(intermediate, c);
        }
    }

    private void beginCharacter(int b) {
        missingBytes = b >= 0xf5 ? 0 : b >= 0xf0 ? 3 : b >= 0xe0 ? 2 : b >= 0xc2 ? 1 : 0;
        codePoint = b & (0x3f >> missingBytes);
        if (missingBytes == 0) {
            listener.character(b < 0x80 ? b : REPLACEMENT);
        }
    }

    private void continueCharacter(int b) {
        codePoint = codePoint << 6 | (b & 0x3f);
        if (--missingBytes == 0) {
            boolean valid = codePoint >= 0x80
                    && codePoint <= Character.MAX_CODE_POINT
                    && (codePoint < Character.MIN_SURROGATE || codePoint > Character.MAX_SURROGATE);
            listener.character(valid ? codePoint : REPLACEMENT);
        }
    }
}
