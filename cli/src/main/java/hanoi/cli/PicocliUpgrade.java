package hanoi.cli;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * A step of the build: raises picocli's class files from Java 5 to Java 8, with stack maps. The JVM
 * cannot archive older ones as verified, and verifying them takes a quarter of every start.
 */
public final class PicocliUpgrade {

  private PicocliUpgrade() {}

  /** Takes the folder for the new class files. */
  public static void main(String[] args) throws IOException {
    // The folder is on the class path too, and after a first build it has copies.
    URL original =
        Collections.list(
                PicocliUpgrade.class.getClassLoader().getResources("picocli/CommandLine.class"))
            .stream()
            .filter(url -> url.getProtocol().equals("jar"))
            .findFirst()
            .orElseThrow();
    try (ZipFile jar = ((JarURLConnection) original.openConnection()).getJarFile()) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("picocli/.*\\.class")) {
          Path file = Path.of(args[0], entry.getName());
          Files.createDirectories(file.getParent());
          Files.write(file, upgraded(new ClassReader(jar.getInputStream(entry))));
        }
      }
    }
  }

  private static byte[] upgraded(ClassReader original) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    original.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visit(
              int version,
              int access,
              String name,
              String signature,
              String base,
              String[] interfaces) {
            super.visit(Opcodes.V1_8, access, name, signature, base, interfaces);
          }
        },
        0);
    return writer.toByteArray();
  }
}
