package dev.baton.daemon;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks this system's native libraries into a build, which saves every daemon doing so as it starts. */
public final class NativeLibraries {
    private NativeLibraries() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        unpack(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName(), folder);
        unpack(
                "/com/sun/jna/" + com.sun.jna.Platform.RESOURCE_PREFIX + "/" + System.mapLibraryName("jnidispatch"),
                folder);
        String system = com.sun.jna.Platform.isMac() ? "darwin" : "linux/" + com.sun.jna.Platform.ARCH;
        unpack(
                "/resources/com/pty4j/native/" + system + "/" + System.mapLibraryName("pty"),
                Files.createDirectories(folder.resolve(system)));
    }

    /** A library that is not found here is left for its own loader to find. */
    private static void unpack(String resource, Path folder) throws IOException {
        try (InputStream library = NativeLibraries.class.getResourceAsStream(resource)) {
            if (library != null) {
                Files.copy(library, folder.resolve(resource.substring(resource.lastIndexOf('/') + 1)));
            }
        }
    }
}
