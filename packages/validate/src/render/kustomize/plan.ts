// Renders a kustomization, and as much of it as possible if a part is remote or broken.
import { getPatchRole, isLocalConfig } from '../../manifests/file-roles.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { getReadErrors, getString } from '../documents.ts'
import { createOmission, hasErrors, type Plan, type RenderedObject, type RenderOutput, readObjects } from '../plan.ts'
import type { SourceFile } from '../source-file.ts'
import type { KustomizeBuilder } from './builder.ts'
import { ABSENT_OBJECT, explainFailure, findResourceErrors } from './errors.ts'
import { type KustomizationNode, listNodes, listResourceFiles } from './load.ts'
import { createObjects } from './objects.ts'
import { listPatches } from './patches.ts'
import { createObjectFile, stageKustomization } from './stage.ts'

/** The maximum number of failed kustomizations without which a root is built again. */
const MAX_RETRY_COUNT = 10

export function planKustomization(builder: KustomizeBuilder, root: KustomizationNode): Plan {
  const nodes = listNodes(root)
  const resources = nodes.flatMap(listResourceFiles)
  return {
    files: new Set([...nodes.flatMap(({ settingFiles }) => settingFiles), ...resources]),
    valuesFiles: nodes.flatMap(({ generators }) => generators.flatMap(({ valuesFiles = [] }) => valuesFiles)),
    mayContain: (pattern) =>
      resources.some((file) => file.matches(pattern)) ||
      nodes.some(
        ({ document, generators }) =>
          generators.some((generator) => generator.mayContain(pattern)) ||
          pattern.test(listGeneratedKinds(document.value)),
      ),
    render: () => renderKustomization(builder, root, nodes),
  }
}

/** Returns the resources and patches of `nodes` without building them. Resources get `resourceRole`. */
export function listUnbuiltObjects(
  nodes: readonly KustomizationNode[],
  resourceRole: 'object' | 'patch',
): RenderedObject[] {
  const resources = nodes.flatMap(listResourceFiles).flatMap((file) => readObjects(file, resourceRole))
  return [...resources.filter(({ document }) => !isLocalConfig(document.value)), ...listPatchObjects(nodes)]
}

async function renderKustomization(
  builder: KustomizeBuilder,
  root: KustomizationNode,
  nodes: readonly KustomizationNode[],
): Promise<RenderOutput> {
  const generated = await Promise.all(
    nodes.map(({ generators }) => Promise.all(generators.map((plan) => plan.render()))),
  )
  const generatedFiles = new Map(
    nodes.map((node, index) => [
      node,
      (generated[index] ?? []).flatMap(({ objects }) => objects.map(({ document }) => createObjectFile(document))),
    ]),
  )
  const parts = [...nodes, ...generated.flat()]
  const findings = parts.flatMap((part) => part.findings)
  const omissions = parts.flatMap((part) => part.omissions)
  const omitted = new Set<SourceFile | KustomizationNode>()
  const hasPartialInput = (node: KustomizationNode, index: number): boolean =>
    node.lacksTransformer ||
    (generated[index] ?? []).some(({ objects }) => objects.some(({ role }) => role !== 'object')) ||
    node.entries.some(({ role, file, node: child }) => {
      const input = file ?? child
      return role !== 'resource' && input !== undefined && (omitted.has(input) || hasSyntaxError(child))
    })
  /** Returns what can be checked of the `failedNodes`. */
  const listRemains = (failedNodes: readonly KustomizationNode[]): RenderedObject[] =>
    listUnbuiltObjects(failedNodes, 'patch').filter(
      ({ document }) => !omitted.values().some((input) => 'name' in input && input.name === document.file),
    )

  const failedNodes: KustomizationNode[] = []
  while (true) {
    const isIncomplete = omissions.length > 0 || hasErrors({ objects: [], findings, omissions })
    const partialNodes = new Set(nodes.filter(hasPartialInput))
    const staged = stageKustomization(root, { generatedFiles, omitted, isIncomplete })
    const result = await builder.build(staged)
    if ('objects' in result) {
      const objects = createObjects(staged, result.objects, partialNodes)
      // A patch may be for an object that is left out.
      const unbuilt = isIncomplete ? [...listPatchObjects(nodes), ...listRemains(failedNodes.flatMap(listNodes))] : []
      return { objects: [...objects, ...unbuilt], findings, omissions }
    }
    // Files are parsed only after a failure, to locate their errors and to build the rest without them.
    const brokenFiles = findBrokenFiles(nodes).filter(({ file }) => !omitted.has(file))
    for (const { file, errors } of brokenFiles) {
      omitted.add(file)
      findings.push(...errors)
    }
    if (brokenFiles.length > 0) continue
    const { finding, node } = explainFailure(staged, result.errorMessage)
    const isConsequence = isIncomplete && (partialNodes.has(node) || ABSENT_OBJECT.test(result.errorMessage))
    if (isConsequence) omissions.push(createOmission('incompleteRoots', node.document))
    else findings.push(finding)
    if (node === root || failedNodes.push(node) > MAX_RETRY_COUNT)
      return { objects: listRemains(nodes), findings, omissions }
    omitted.add(node)
  }
}

function hasSyntaxError(node: KustomizationNode | undefined): boolean {
  return getReadErrors(node?.file).length > 0
}

function findBrokenFiles(nodes: readonly KustomizationNode[]): { file: SourceFile; errors: ValidationFinding[] }[] {
  return nodes
    .flatMap(({ entries }) => entries)
    .flatMap(({ role, file }) => {
      if (!file || (role !== 'resource' && role !== 'patch')) return []
      const errors = role === 'patch' ? getReadErrors(file) : findResourceErrors(file)
      return errors.length > 0 ? [{ file, errors }] : []
    })
}

function listPatchObjects(nodes: readonly KustomizationNode[]): RenderedObject[] {
  return nodes.flatMap((node) =>
    listPatches(node).flatMap(({ document, target }): RenderedObject[] => {
      const role = getPatchRole(document.value, getString(document, 'kind'), target)
      return role === 'tool'
        ? []
        : [{ document, role, isPatch: true, dependsOn: (predicate) => node.settingFiles.some(predicate) }]
    }),
  )
}

/** Returns a `kind` line for each kind that the generators of `kustomization` create. */
function listGeneratedKinds(kustomization: unknown): string {
  const hasField = (field: string): boolean => field in Object(kustomization)
  return `${hasField('configMapGenerator') ? 'kind: ConfigMap' : ''}\n${hasField('secretGenerator') ? 'kind: Secret' : ''}`
}
