# ConfigConstraint, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: configconstraints.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks]
    kind: ConfigConstraint
    listKind: ConfigConstraintList
    plural: configconstraints
    shortNames: [cc]
    singular: configconstraint
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: PHASE, type: string, jsonPath: .status.phase, description: Whether templates can use the constraint.}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: >-
            Tells KubeBlocks how to parse and check an engine's configuration files, and how a change takes effect.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The files' format, the legal values, and what each parameter needs after a change.
              type: object
              required: [formatterConfig]
              properties:
                cfgSchemaTopLevelName:
                  description: The CUE definition in `configurationSchema.cue` that stands for a whole file.
                  type: string
                configurationSchema:
                  title: CustomParametersValidation
                  description: The types and ranges against which changed parameters are checked.
                  type: object
                  properties:
                    cue: {type: string, description: 'The constraints, as source text in the CUE language.'}
                    schema:
                      description: The constraints as an OpenAPI schema, kept as written.
                      x-kubernetes-preserve-unknown-fields: true
                downwardAPIOptions:
                  description: Commands to run when facts about the pod, such as its role label, change.
                  type: array
                  items:
                    title: DownwardAPIOption
                    description: Some pod fields to watch, and what to run when they change.
                    type: object
                    required: [items, mountPoint, name]
                    properties:
                      command:
                        description: The program and arguments to run after a change.
                        type: array
                        items: {type: string}
                      items:
                        description: The pod fields to watch, each exposed as a file.
                        type: array
                        items:
                          description: A file filled with a fact about the pod.
                          type: object
                          required: [path]
                          properties:
                            fieldRef:
                              description: Reads the pod's own name, labels or the like.
                              type: object
                              x-kubernetes-map-type: atomic
                              required: [fieldPath]
                              properties:
                                apiVersion: {type: string}
                                fieldPath: {type: string}
                            mode: {type: integer, format: int32}
                            path: {type: string}
                            resourceFieldRef:
                              description: Points at a resource request or limit of a container.
                              type: object
                              x-kubernetes-map-type: atomic
                              required: [resource]
                              properties:
                                containerName: {type: string}
                                divisor:
                                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                  anyOf: [{type: integer}, {type: string}]
                                  x-kubernetes-int-or-string: true
                                resource: {type: string}
                      mountPoint:
                        description: The directory in which those files appear.
                        type: string
                        maxLength: 128
                      name:
                        description: Tells this watch from the others.
                        type: string
                        pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                        maxLength: 63
                dynamicParameters:
                  description: Parameters that the running engine can pick up through `reloadOptions`.
                  type: array
                  x-kubernetes-list-type: set
                  items: {type: string}
                formatterConfig:
                  title: FormatterConfig
                  description: The syntax of the files, which KubeBlocks needs in order to tell what changed.
                  type: object
                  required: [format]
                  properties:
                    format:
                      title: CfgFileFormat
                      description: Which parser reads and writes the files.
                      type: string
                      enum: [xml, ini, yaml, json, hcl, dotenv, toml, properties, redis, props-plus]
                    iniConfig:
                      title: IniConfig
                      description: Settings for the `ini` format only.
                      type: object
                      properties:
                        sectionName:
                          description: The section that holds the parameters, such as `mysqld`.
                          type: string
                immutableParameters:
                  description: Parameters that a reconfigure request may not touch.
                  type: array
                  x-kubernetes-list-type: set
                  items: {type: string}
                reloadOptions:
                  title: ReloadOptions
                  description: How to make the running engine take up new settings. Without it, changes need a restart.
                  type: object
                  properties:
                    shellTrigger:
                      title: ShellTrigger
                      description: Reloads by running a command.
                      type: object
                      required: [command]
                      properties:
                        command:
                          description: The program to run, followed by its arguments.
                          type: array
                          items: {type: string}
                        sync:
                          description: >-
                            Pushes changes to the sidecar at once instead of waiting for the mounted files to change.
                          type: boolean
                    tplScriptTrigger:
                      title: TPLScriptTrigger
                      description: Reloads by evaluating a script written as a Go template.
                      type: object
                      required: [scriptConfigMapRef]
                      properties:
                        namespace:
                          description: Where the script's ConfigMap lives.
                          type: string
                          default: default
                          pattern: ^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$
                          maxLength: 63
                        scriptConfigMapRef: {type: string, description: The ConfigMap that holds the script.}
                        sync:
                          description: >-
                            Pushes changes to the sidecar at once instead of waiting for the mounted files to change.
                          type: boolean
                    unixSignalTrigger:
                      title: UnixSignalTrigger
                      description: Reloads by signalling the engine's process.
                      type: object
                      required: [processName, signal]
                      properties:
                        processName: {type: string, description: The name under which the process is found in the pod.}
                        signal:
                          title: SignalType
                          description: What to send; many engines reload on `SIGHUP`.
                          type: string
                          enum:
                            - SIGHUP
                            - SIGINT
                            - SIGQUIT
                            - SIGILL
                            - SIGTRAP
                            - SIGABRT
                            - SIGBUS
                            - SIGFPE
                            - SIGKILL
                            - SIGUSR1
                            - SIGSEGV
                            - SIGUSR2
                            - SIGPIPE
                            - SIGALRM
                            - SIGTERM
                            - SIGSTKFLT
                            - SIGCHLD
                            - SIGCONT
                            - SIGSTOP
                            - SIGTSTP
                            - SIGTTIN
                            - SIGTTOU
                            - SIGURG
                            - SIGXCPU
                            - SIGXFSZ
                            - SIGVTALRM
                            - SIGPROF
                            - SIGWINCH
                            - SIGIO
                            - SIGPWR
                            - SIGSYS
                scriptConfigs:
                  description: Scripts to mount for the reload commands, watches and tools to call.
                  type: array
                  x-kubernetes-list-map-keys: [scriptConfigMapRef]
                  x-kubernetes-list-type: map
                  items:
                    title: ScriptConfig
                    description: A ConfigMap of scripts.
                    type: object
                    required: [scriptConfigMapRef]
                    properties:
                      namespace:
                        description: Where the ConfigMap lives.
                        type: string
                        default: default
                        pattern: ^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$
                        maxLength: 63
                      scriptConfigMapRef: {type: string, description: The ConfigMap that holds the scripts.}
                selector:
                  description: >-
                    Confines reloading to pods with these labels, for engines in which only the primary is told.
                  type: object
                  x-kubernetes-map-type: atomic
                  properties:
                    matchExpressions:
                      description: Tests of a label against a set of values, or for its presence.
                      type: array
                      items:
                        description: One test of a key against a list of values.
                        type: object
                        required: [key, operator]
                        properties:
                          key: {type: string}
                          operator: {type: string}
                          values: {type: array, items: {type: string}}
                    matchLabels:
                      description: Labels that must have exactly these values.
                      type: object
                      additionalProperties: {type: string}
                staticParameters:
                  description: Parameters that take effect only after the engine restarts.
                  type: array
                  x-kubernetes-list-type: set
                  items: {type: string}
                toolsImageSpec:
                  title: ToolsImageSpec
                  description: Programs that reloading needs, copied in from other images when the pod starts.
                  type: object
                  required: [mountPoint]
                  properties:
                    mountPoint:
                      description: The shared directory in which the programs are placed.
                      type: string
                      maxLength: 128
                    toolConfigs:
                      description: The init containers that do the copying.
                      type: array
                      items:
                        title: ToolConfig
                        description: An init container that installs a tool.
                        type: object
                        required: [command]
                        properties:
                          command:
                            description: What the container runs to put the tool in `mountPoint`.
                            type: array
                            items: {type: string}
                          image: {type: string, description: A container image that has the tool.}
                          name:
                            description: What the init container is called in the pod.
                            type: string
                            pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                            maxLength: 63
            status:
              description: Whether KubeBlocks has accepted the constraint.
              type: object
              properties:
                message: {type: string, description: 'Explains `phase`, chiefly why the constraint cannot be used.'}
                observedGeneration:
                  description: The `metadata.generation` that this status reflects.
                  type: integer
                  format: int64
                phase:
                  title: ConfigConstraintPhase
                  description: Configuration templates can refer to the constraint once this is `Available`.
                  type: string
                  enum: [Available, Unavailable, Deleting]
