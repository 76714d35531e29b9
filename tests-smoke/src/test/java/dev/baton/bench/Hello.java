package dev.baton.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

/** The plainest program on Picocli and Jackson: what any such CLI pays for one call. */
@Command(name = "hello", mixinStandardHelpOptions = true)
public final class Hello implements Runnable {
    public record Greeting(String hello) {}

    @Option(names = "--name")
    String name = "world";

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Hello()).execute(arguments));
    }

    @Override
    public void run() {
        System.out.println(new JsonMapper().writeValueAsString(new Greeting(name)));
    }
}
