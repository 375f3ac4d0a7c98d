// Generated from config.schema.json by scripts/build-config.mjs. Do not edit.

/**
 * The config file of crdkit. Paths are relative to this file.
 */
export interface ConfigFile {
  /**
   * For editors: where this schema is.
   */
  $schema?: string
  /**
   * Sets of CRDs, by a name that --target can choose.
   */
  targets?: {
    [k: string]: TargetSettings
  }
  validate?: ValidateSettings
  /**
   * Projects to add to the catalog, and settings that replace those of its own projects, by name.
   */
  catalog?: {
    [k: string]: ProjectSettings
  }
}
/**
 * A set of CRDs and the outputs generated from it.
 */
export interface TargetSettings {
  /**
   * Files, directories, globs, catalog:NAME@VERSION, git+URL#REF:PATH, git:REF:PATH, https://…#sha256=HEX URLs, cluster:[CONTEXT] or cluster-openapi:[CONTEXT].
   *
   * @minItems 1
   */
  inputs: string[]
  filter?: FilterSettings
  /**
   * Warn of CEL rules that need a newer Kubernetes, and skip them.
   */
  skipUnsupportedRules?: boolean
  outputs?: OutputSettings
  /**
   * The file extension of relative imports: ./Widget.js, ./Widget.ts or ./Widget. Default: js.
   */
  importExtension?: 'js' | 'ts' | 'none'
  /**
   * Give each kind a page of its own in the API reference.
   */
  pagePerKind?: boolean
  package?: PackageSettings
  /**
   * Names for generated types, by the path of their field.
   */
  names?: {
    [k: string]: string
  }
}
/**
 * Which CRDs of the inputs to keep. An absent list keeps all.
 */
export interface FilterSettings {
  /**
   * API groups, such as example.com or *.example.com.
   *
   * @minItems 1
   */
  groups?: string[]
  /**
   * @minItems 1
   */
  kinds?: string[]
  /**
   * @minItems 1
   */
  versions?: string[]
}
/**
 * The output directory of each command. A command skips a target that sets none for it.
 */
export interface OutputSettings {
  /**
   * For crdkit generate.
   */
  code?: string
  /**
   * For crdkit docs.
   */
  docs?: string
  /**
   * For crdkit schema.
   */
  schema?: string
  /**
   * For crdkit crd.
   */
  crd?: string
}
/**
 * Makes the code an npm package. Every key but `describes` is a field of its package.json.
 */
export interface PackageSettings {
  name: string
  version?: string
  /**
   * An SPDX expression, such as MIT.
   */
  license?: string
  description?: string
  /**
   * The release that the CRDs come from, such as Widget Operator 1.4. The README opens with it, and with how to generate from another.
   */
  describes?: string
  /**
   * The project's name in the catalog, such as cert-manager. With describes, the README shows how to generate from another release of it.
   */
  catalogProject?: string
  /**
   * Appended to the generated list.
   */
  keywords?: string[]
  /**
   * Appended to the generated list.
   */
  files?: string[]
  /**
   * Merged into the generated map, overriding equal keys.
   */
  engines?: {
    [k: string]: string
  }
  /**
   * Merged into the generated map, overriding equal keys.
   */
  dependencies?: {
    [k: string]: string
  }
  /**
   * Settings for npm publish, such as access and registry.
   */
  publishConfig?: {
    [k: string]: unknown
  }
  /**
   * The source repository of the package.
   */
  repository?: unknown
  [k: string]: unknown
}
/**
 * The settings of crdkit validate. Each corresponds to the flag of the same name.
 */
export interface ValidateSettings {
  /**
   * The inputs to check when the command line names none.
   *
   * @minItems 1
   */
  manifests?: string[]
  /**
   * Where the CRDs are. Default: the inputs of all targets.
   *
   * @minItems 1
   */
  crds?: string[]
  /**
   * The old objects, to check the manifests as updates. Use cluster:[CONTEXT] for the live objects.
   *
   * @minItems 1
   */
  old?: string[]
  /**
   * The cluster's own admission policies, bindings, params, Namespaces and LimitRanges. Use cluster:[CONTEXT] for the live objects.
   *
   * @minItems 1
   */
  policies?: string[]
  /**
   * The namespace of objects that set none.
   */
  namespace?: string
  /**
   * Globs of files and directories that are not read, as in a .gitignore.
   *
   * @minItems 1
   */
  exclude?: string[]
  /**
   * Kinds that are not checked, each as GROUP or GROUP/KIND.
   *
   * @minItems 1
   */
  skip?: string[]
  filter?: FilterSettings
  /**
   * Also fail on errors that the server accepts, such as a duplicate key.
   */
  strict?: boolean
  /**
   * Fail on any warning.
   */
  failOnWarnings?: boolean
  /**
   * Whether to build kustomizations and charts: all also pulls remote charts. Default: local.
   */
  render?: 'none' | 'local' | 'all'
  /**
   * The file of accepted findings.
   */
  baseline?: string
  /**
   * Treat Flux's variables, SOPS's ciphertext and Vault's placeholders as unknown values.
   */
  unrendered?: boolean
  /**
   * Check only the metadata of a custom kind that has no CRD.
   */
  allowMissingCrds?: boolean
  /**
   * Pass if there is nothing to check.
   */
  allowEmpty?: boolean
  /**
   * Warn of CEL rules that need a newer Kubernetes, and skip them.
   */
  skipUnsupportedRules?: boolean
  /**
   * Merge as client-side or server-side kubectl apply does.
   */
  apply?: 'client' | 'server'
  /**
   * The field manager of the apply.
   */
  fieldManager?: string
  /**
   * Let a server-side apply take ownership of the fields of other managers.
   */
  forceConflicts?: boolean
  /**
   * The Kubernetes version to emulate, in quotes: '1.30' to '1.38'.
   */
  kubernetesVersion?: string
  /**
   * Overrides the feature gates of that version, as in { HPAScaleToZero: true }.
   */
  featureGates?: {
    [k: string]: boolean
  }
  /**
   * The kubeconfig for a cluster: input.
   */
  kubeconfig?: string
  /**
   * Whether to cache builds and processed CRDs between runs. Default: true.
   */
  cache?: boolean
  /**
   * The output format. Default: text.
   */
  format?: 'text' | 'json' | 'github' | 'sarif'
  /**
   * Print valid objects, except Secrets, as the server would store them.
   */
  print?: boolean
}
/**
 * A project of the catalog. A new one needs repository, crds, and latest or version.
 */
export interface ProjectSettings {
  /**
   * The release to use, whatever the repository states.
   */
  version?: string
  /**
   * The release to use if the repository states none.
   */
  latest?: string
  /**
   * The URL of the git repository.
   */
  repository?: string
  /**
   * The tag of a release. Default: v{version}.
   */
  tag?: string
  /**
   * Where the CRDs are, for each range of releases.
   *
   * @minItems 1
   */
  crds?: {
    /**
     * The first release of the range.
     */
    since?: string
    /**
     * Files, directories or globs in the repository.
     *
     * @minItems 1
     */
    paths: string[]
    /**
     * How the files become CRDs. Default: plain.
     */
    format?: 'plain' | 'helm' | 'kustomize'
  }[]
  /**
   * The kinds that crdkit validate looks up in this project, by API group.
   */
  kinds?: {
    /**
     * @minItems 1
     */
    [k: string]: string[]
  }
  /**
   * The Helm charts that install the project's CRDs.
   */
  charts?: {
    name: string
    /**
     * Text that the URL of the chart's repository must contain.
     */
    publisher?: string
    /**
     * The Chart.yaml whose appVersion is the project's version. Default: the chart's version is the project's.
     */
    appVersion?: {
      /**
       * Default: the project's repository.
       */
      repository?: string
      /**
       * The tag of a release of the chart.
       */
      tag: string
      path: string
    }
  }[]
}
