package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a call printed, and its exit status. */
public record Result(int status, String out, String err) {
    private static final JsonMapper MAPPER = new JsonMapper();

    public JsonNode json() {
        return MAPPER.readTree(out);
    }

    /** A field by its path, such as {@code prompt/kind}. */
    public JsonNode field(String path) {
        JsonNode field = json().at("/" + path);
        assertThat(field.isMissingNode()).as("%s is in %s", path, this).isFalse();
        return field;
    }

    public String text(String path) {
        return field(path).isNull() ? null : field(path).asString();
    }

    public long number(String path) {
        assertThat(field(path).isNumber())
                .as("%s is a number in %s", path, this)
                .isTrue();
        return field(path).asLong();
    }

    public boolean is(String path) {
        return field(path).asBoolean();
    }

    public String output() {
        return text("output");
    }

    public Result exited(int expected) {
        assertThat(status).as("the status of %s", this).isEqualTo(expected);
        return this;
    }

    public Result in(String state) {
        assertThat(text("state")).as("the state of %s", this).isEqualTo(state);
        return this;
    }

    /** Asserts the exit status and the exact output. */
    public Result gave(int expectedStatus, String expectedOutput) {
        assertThat(output()).as("the output of %s", this).isEqualTo(expectedOutput);
        return exited(expectedStatus);
    }

    public Result failed(String code, int expectedStatus) {
        assertThat(text("error/code")).as("the error of %s", this).isEqualTo(code);
        return exited(expectedStatus);
    }

    /** Asserts a refusal as {@code invalid} whose message names the cause. */
    public void rejected(String cause) {
        assertThat(failed("invalid", 2).text("error/message")).contains(cause);
    }

    @Override
    public String toString() {
        return "[" + status + "] " + out.substring(0, Math.min(out.length(), 1500)) + err;
    }
}
