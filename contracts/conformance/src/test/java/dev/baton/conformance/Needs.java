package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Assumptions;

/** Skips a test, visibly, for want of something on this machine. In CI that is a failure. */
public final class Needs {
    private Needs() {}

    public static void programs(Baton baton, String... names) {
        for (String name : names) {
            that(baton.shell("command -v " + name).status() == 0, name + " is not installed");
        }
    }

    public static void that(boolean met, String otherwise) {
        assertThat(met || System.getenv("CI") == null).as(otherwise).isTrue();
        Assumptions.assumeTrue(met, otherwise);
    }
}
