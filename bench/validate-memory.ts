// The peak memory of `crdkit validate` on many small objects, as a multiple of the size of their file.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, SCRATCH_DIRECTORY, writeScratchFile, writeYaml } from './corpus.ts'
import { createConfigMap, createList, createObjects } from './manifests.ts'
import { formatInteger, formatRatio, measurePeakMemory, type Row } from './measure.ts'

const OBJECT_COUNT = 100_000

export function benchmarkValidateMemory(): Row[] {
  const objects = createObjects(OBJECT_COUNT, createConfigMap)
  // A duplicate is a warning, which needs a line number.
  const withFinding = [...objects, createConfigMap(0)]
  const files = {
    'a YAML List': writeYaml('list.yaml', [createList(objects)]),
    'a YAML List, with a finding': writeYaml('list-finding.yaml', [createList(withFinding)]),
    'a JSON List on one line': writeScratchFile('list.json', JSON.stringify(createList(objects))),
    'an indented JSON List, with a finding': writeScratchFile(
      'list-finding.json',
      JSON.stringify(createList(withFinding), null, 4),
    ),
    'separate documents': writeYaml('documents.yaml', objects),
  }
  return Object.entries(files).map(([form, file]): Row => {
    const fileMegabytes = statSync(join(SCRATCH_DIRECTORY, file)).size / 2 ** 20
    const peakMegabytes = measurePeakMemory([CLI, 'validate', file], SCRATCH_DIRECTORY)
    return {
      workload: `Peak memory of \`validate\`, ${formatInteger(OBJECT_COUNT)} ConfigMaps as ${form}`,
      crdkit: `${formatInteger(peakMegabytes)} MB`,
      peer: `The file ${fileMegabytes.toFixed(1)} MB`,
      ratio: `${formatRatio(peakMegabytes / fileMegabytes)} the file`,
    }
  })
}
