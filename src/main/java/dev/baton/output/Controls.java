package dev.baton.output;

import java.util.Arrays;
import java.util.Collections;
import java.util.Set;

/** What the escape sequences that move the cursor or erase do to a {@link Page}. All others do nothing. */
final class Controls {
    private static final Set<String> ALTERNATE_SCREEN = Set.of("47", "1047", "1049");
    private static final int LARGEST_PARAMETER = 9999;

    private Controls() {}

    static boolean switchesScreen(String parameters, char command) {
        return (command == 'h' || command == 'l')
                && parameters.startsWith("?")
                && !Collections.disjoint(
                        ALTERNATE_SCREEN, Arrays.asList(parameters.substring(1).split(";", -1)));
    }

    static void escape(Page page, char command) {
        switch (command) {
            case '7' -> page.saveCursor();
            case '8' -> page.restoreCursor();
            case 'D' -> page.moveDown(1);
            case 'M' -> page.moveDown(-1);
            case 'E' -> page.newLine();
            case 'c' -> {
                page.eraseInPage(2);
                page.moveTo(0, 0);
            }
            default -> {}
        }
    }

    static void sequence(Page page, String parameters, char command) {
        int[] numbers = new int[2];
        int index = 0;
        for (int i = 0; i < parameters.length(); i++) {
            char c = parameters.charAt(i);
            if (c == ';') {
                index++;
            } else if (c < '0' || c > '9') {
                // A private or extended sequence.
                return;
            } else if (index < numbers.length) {
                numbers[index] = Math.min(numbers[index] * 10 + c - '0', LARGEST_PARAMETER);
            }
        }
        int count = Math.max(1, numbers[0]);
        switch (command) {
            case 'A' -> page.moveDown(-count);
            case 'B', 'e' -> page.moveDown(count);
            case 'C', 'a' -> page.moveRight(count);
            case 'D' -> page.moveRight(-count);
            case 'E', 'F' -> {
                page.moveDown(command == 'E' ? count : -count);
                page.moveToColumn(0);
            }
            case 'G', '`' -> page.moveToColumn(count - 1);
            case 'H', 'f' -> page.moveTo(count - 1, Math.max(1, numbers[1]) - 1);
            case 'd' -> page.moveTo(count - 1, 0);
            case 'J' -> page.eraseInPage(numbers[0]);
            case 'K' -> page.eraseInLine(numbers[0]);
            case 'L' -> page.insertLines(count);
            case 'M' -> page.deleteLines(count);
            case 'P' -> page.deleteCells(count);
            case 'X' -> page.eraseCells(count);
            case '@' -> page.insertCells(count);
            case 's' -> page.saveCursor();
            case 'u' -> page.restoreCursor();
            default -> {}
        }
    }
}
