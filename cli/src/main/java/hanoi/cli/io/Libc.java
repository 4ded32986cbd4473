package hanoi.cli.io;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import org.apache.commons.lang3.Validate;

/** The calls to Linux that Java lacks. Loading this class takes JNA some 50 ms, and may fail. */
final class Libc {
  static {
    // The C library is loaded already; without this, JNA would run ldconfig to look for it.
    System.setProperty("jna.platform.library.path", "");
    Validate.validState(
        Platform.isLinux() && Native.POINTER_SIZE == Long.BYTES,
        "these calls are declared for 64-bit Linux");
    Native.register(Libc.class, Platform.C_LIBRARY_NAME);
  }

  private Libc() {}

  static native int fcntl(int descriptor, int command, int argument);

  static native long vmsplice(int descriptor, long[] iovec, long segments, int flags);
}
