import { type CrdDocument, defineCrd, type VersionOptions } from 'crdkit/define'

export const SITE_MODULE = `import { defineCrd, k8s, s } from 'crdkit/define'

const spec = s.object(
  {
    host: s.string({ format: 'hostname', maxLength: 253, immutable: true, description: 'DNS name of the site.' }),
    tier: s.enum(['Free', 'Paid'], { default: 'Free' }),
    replicas: s.integer({ minimum: 0, default: 1 }),
    storage: k8s.quantity().optional(),
    template: k8s.podTemplateSpec(),
  },
  { rules: [{ rule: "self.tier == 'Paid' || self.replicas <= 1", message: 'replicas above 1 requires tier Paid' }] },
)
export default defineCrd({
  group: 'example.com', kind: 'Site', plural: 'sites', scope: 'Namespaced',
  versions: { v1: { spec, status: s.object({ conditions: k8s.conditions() }) } },
})
`

/** Returns the CRD of the kind `Widget` with `v1` as its only version. */
export function defineWidget(v1: VersionOptions): CrdDocument {
  return defineCrd({ group: 'example.com', kind: 'Widget', plural: 'widgets', scope: 'Namespaced', versions: { v1 } })
}

/** Returns a module for the kind `Widget`. The source `version` starts on line 3. */
export function createWidgetModule(version: string, imports = ''): string {
  return `import { defineCrd, k8s, s } from 'crdkit/define'; ${imports}
export default defineCrd({ group: 'example.com', kind: 'Widget', plural: 'widgets', scope: 'Cluster', versions: { v1: {
${version}
} } })
`
}
