// An esbuild plugin. The interpreter's loader is a debugging build for any host, and this cuts out
// what the page does not use.
import { readFileSync } from "node:fs";

const FILES = JSON.stringify(`${import.meta.dirname}/interpreter-files.ts`);

/** Each cut starts with `from` and stops short of `until`. `put` takes its place. */
const CUTS = [
  // A check of the browser's version, which takes an Android WebView's "Version/4.0" for Safari 4.
  { from: "!function(){function humanReadableVersionToPacked", until: "var Module=moduleArg" },
  // A slow check at every call inside the interpreter.
  { from: "assert(wasmTable.get(", until: "func},stackAlloc=" },
  // What every other check calls. `pure` in bundle.mjs drops those calls.
  { from: "function assert(", until: "var isFileURI=" },

  // Emscripten's file system, with its devices and terminals, and the system calls into it.
  { from: ",PATH={", until: ",UTF8Decoder=" },
  { from: ",intArrayFromString=", until: ",UTF8ToString=" },
  { from: ",ERRNO_CODES={", until: ";var stringToUTF8=" },
  { from: "FS.createPreloadedFile=", until: "var prop,MP_JS_EPOCH=" },
  { from: "Module.PATH=", until: "Module.UTF8ToString=" },
  { from: "fd_close:", until: "has_attr:" },
  {
    from: "__syscall_chdir:",
    until: "_abort_js:",
    put: "...fileCalls(()=>wasmMemory.buffer,UTF8ToString),",
  },

  // Code for Node.
  { from: "if(ENVIRONMENT_IS_NODE){const{createRequire", until: "var readAsync," },
  { from: "if(ENVIRONMENT_IS_NODE){if(!(globalThis.process", until: "if(ENVIRONMENT_IS_SHELL);" },
  // Options that the page does not give.
  { from: "if(Module.noExitRuntime", until: "Module.ccall=" },
  { from: "Module._textDecoder=new", until: "Module=await _createMicroPythonModule" },
  // Lists of names, kept only to tell a programmer that they are not exported, or not yet.
  { from: "function consumedModuleProp(", until: "var wasmBinaryFile," },
  {
    from: '["writeI53ToI64",',
    until: "var calledRun,",
    put: `var wasmMemory,wasmTable,_setThrew,
      _emscripten_stack_get_current,__emscripten_stack_restore,__emscripten_stack_alloc;`,
  },
  // A checking wrapper around each export.
  { from: "function createExportWrapper(", until: "function findWasmBinary(" },
  {
    from: "assert(void 0!==wasmExports.free,",
    until: "}(wasmExports=instance.exports)",
    put: `for(const name in wasmExports)Module["_"+name]=wasmExports[name];
      ({_setThrew,_emscripten_stack_get_current,__emscripten_stack_restore,__emscripten_stack_alloc,
        _memory:wasmMemory,___indirect_function_table:wasmTable}=Module)`,
  },
  // Hooks around the start, and a check of the stack that is made only then.
  { from: "function checkStackCookie(", until: "var h16," },
  { from: "var callRuntimeCallbacks=", until: "function getValue(" },
  { from: "function stackCheckInit(", until: "wasmExports=await" },
  {
    from: "function run(){function doRun()",
    until: "}export default",
    put: "wasmExports.emscripten_stack_init(),wasmExports.__wasm_call_ctors();return Module",
  },
  // Asynchronous Python and the REPL.
  { from: ",runPythonAsync(code)", until: "}}if(globalThis.loadMicroPython=" },
  // The command line.
  { from: "if(globalThis.loadMicroPython=", until: "class PyProxy{" },
];

function cut(text, { from, until, put = "" }) {
  const [before, rest, ...more] = text.split(from);
  const end = rest?.indexOf(until) ?? -1;
  if (end < 0 || more.length) throw new Error(`the loader has changed: look for ${from}…${until}`);
  return before + put + rest.slice(end);
}

export const trimmedLoader = {
  name: "trimmed-loader",
  setup: ({ onLoad }) =>
    onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => {
      const trimmed = CUTS.reduce(cut, readFileSync(path, "utf8"));
      return { contents: `import{FS,fileCalls}from${FILES};${trimmed}` };
    }),
};
