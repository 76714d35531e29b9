package dev.baton.cli;

import dev.baton.contract.TerminalId;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** Results as the objects that contracts/schemas describes. */
final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .addModule(new SimpleModule().addSerializer(TerminalId.class, ToStringSerializer.instance))
            .build();

    private Json() {}

    static String line(Object result) {
        return MAPPER.writeValueAsString(result) + "\n";
    }
}
