/**
 * Stops V8's young generation from growing. It grows to 64 MB while objects survive, as all parsed manifests do. That is a
 * quarter of the peak memory for 100,000 small objects, and saves about a seventh of the time.
 */
export function freezeYoungGenerationSize(): void {
  // The launcher must not store bytecode that only a process with this flag can use.
  process.env.NODE_DISABLE_COMPILE_CACHE = '1'
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1')
}
