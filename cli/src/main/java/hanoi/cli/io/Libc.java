package hanoi.cli.io;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import org.apache.commons.lang3.Validate;

/** The C library of 64-bit Linux. Loading this class takes JNA some 50 ms, and may fail. */
final class Libc {
  static final NativeLibrary C;

  static {
    // The C library is loaded already; without this, JNA would run ldconfig to look for it.
    System.setProperty("jna.platform.library.path", "");
    Validate.validState(Platform.isLinux() && Native.POINTER_SIZE == Long.BYTES);
    C = NativeLibrary.getInstance(Platform.C_LIBRARY_NAME);
  }

  private Libc() {}

  /**
   * Calls a function by its name. Native methods would be a little faster to call, but take 15 ms
   * longer to set up.
   */
  static long call(String function, Object... arguments) {
    return C.getFunction(function).invokeLong(arguments);
  }
}
