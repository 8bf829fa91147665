// The interpreter's file system: enough to import modules and to print. trim-loader.mjs puts it in
// the place of Emscripten's, which is half of the loader.

// Emscripten's numbers, which are WASI's.
const [EBADF, ENOENT, ENOSYS] = [8, 44, 52];
const [FOLDER_MODE, FILE_MODE] = [0o040555, 0o100444];
const MODE_IN_STAT = 4;
const [STDOUT, STDERR, FIRST_FILE] = [1, 2, 3];
const ACCESS_FLAGS = 3;

const folders = new Set<string>();
const texts = new Map<string, string>();

/** As Emscripten's, for absolute paths without `.` or `..`. */
export const FS = {
  mkdirTree(path: string): void {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      folders.add(path.slice(0, end));
    }
  },
  writeFile(path: string, text: string): void {
    texts.set(path, text);
  },
};

/** Returns a function that takes UTF-8 in any pieces, and shows each line once it is whole. */
function printer(show: (line: string) => void): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder();
  let unfinished = "";
  return (bytes) => {
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) show(line);
  };
}

/**
 * The interpreter's imports for files. `memory` is asked each time, as growing replaces it.
 * A `__syscall_` fails with minus an error's number, and an `fd_` with the number itself.
 */
export function fileCalls(memory: () => ArrayBuffer, textAt: (address: number) => string) {
  const unread = new Map<number, Uint8Array>();
  let nextFile = FIRST_FILE;
  const printers = new Map([
    [STDOUT, printer(console.log)],
    [STDERR, printer(console.error)],
  ]);
  const words = (address: number, count: number) => new Uint32Array(memory(), address, count);
  const unsupported = () => -ENOSYS;

  /** Gives `move` each buffer of an `iovec` list, and stores how many bytes it moved in all. */
  function transfer(list: number, count: number, total: number, move: (b: Uint8Array) => number) {
    let moved = 0;
    for (let index = 0; index < count; index++) {
      const [address, length] = words(list + 8 * index, 2);
      moved += move(new Uint8Array(memory(), address, length));
    }
    words(total, 1)[0] = moved;
    return 0;
  }

  return {
    // An import reads only the mode.
    __syscall_stat64(path: number, stat: number): number {
      const name = textAt(path);
      if (!folders.has(name) && !texts.has(name)) return -ENOENT;
      words(stat + MODE_IN_STAT, 1)[0] = folders.has(name) ? FOLDER_MODE : FILE_MODE;
      return 0;
    },
    __syscall_openat(_folder: number, path: number, flags: number): number {
      if (flags & ACCESS_FLAGS) return unsupported();
      const text = texts.get(textAt(path));
      if (text === undefined) return -ENOENT;
      unread.set(nextFile, new TextEncoder().encode(text));
      return nextFile++;
    },
    fd_read(file: number, list: number, count: number, total: number): number {
      const start = unread.get(file);
      if (!start) return EBADF;
      let rest = start;
      return transfer(list, count, total, (buffer) => {
        const piece = rest.subarray(0, buffer.length);
        buffer.set(piece);
        rest = rest.subarray(piece.length);
        unread.set(file, rest);
        return piece.length;
      });
    },
    fd_write(file: number, list: number, count: number, total: number): number {
      const print = printers.get(file);
      if (!print) return EBADF;
      return transfer(list, count, total, (buffer) => {
        print(buffer);
        return buffer.length;
      });
    },
    fd_close: (file: number) => (unread.delete(file) ? 0 : EBADF),
    fd_sync: () => 0,
    fd_seek: () => ENOSYS,
    __syscall_chdir: unsupported,
    __syscall_fstat64: unsupported,
    __syscall_getcwd: unsupported,
    __syscall_getdents64: unsupported,
    __syscall_lstat64: unsupported,
    __syscall_mkdirat: unsupported,
    __syscall_newfstatat: unsupported,
    __syscall_poll: unsupported,
    __syscall_renameat: unsupported,
    __syscall_rmdir: unsupported,
    __syscall_statfs64: unsupported,
    __syscall_unlinkat: unsupported,
  };
}
