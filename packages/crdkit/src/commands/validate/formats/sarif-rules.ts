interface RuleDescription {
  readonly title: string
  readonly description: string
  readonly help: string
}

/** The server's reasons, and then crdkit's own. */
const RULE_DESCRIPTIONS: Readonly<Record<string, RuleDescription>> = {
  BadRequest: {
    title: 'The object cannot be decoded',
    description: 'The server rejects the object before it validates it, as for an unknown field or malformed metadata.',
    help: 'Check the spelling, the indentation and the type of the field.',
  },
  FieldValueRequired: {
    title: 'A required field is missing',
    description: 'The schema or one of its rules requires a field that the object does not set.',
    help: 'Add the field.',
  },
  FieldValueInvalid: {
    title: 'A value is invalid',
    description: 'A value violates a bound, a pattern, a CEL rule or another constraint of the server.',
    help: 'Change the value so that it satisfies the constraint in the message.',
  },
  FieldValueTypeInvalid: {
    title: 'A value has the wrong type or format',
    description: 'A value is not of the type or the format that the schema declares for its field.',
    help: 'Correct the value. In YAML, text that looks like a number or a boolean needs quotes.',
  },
  FieldValueNotSupported: {
    title: 'Unsupported value',
    description: 'The value is not in the fixed set of values that the field accepts.',
    help: 'Use one of the allowed values, in the same case.',
  },
  FieldValueDuplicate: {
    title: 'Duplicate value',
    description: 'Two items of a list have the same value or the same keys, where they must be unique.',
    help: 'Remove one of the items, or give it another key.',
  },
  FieldValueNotFound: {
    title: 'A referenced name is not found',
    description: 'A value refers to another element of the object, such as a volume, that does not exist.',
    help: 'Correct the name, or add the element.',
  },
  FieldValueForbidden: {
    title: 'A value is forbidden',
    description: 'The value is well formed, but the server does not allow it in this object.',
    help: 'Remove the field, or change what forbids it.',
  },
  FieldValueTooLong: {
    title: 'A value is too long',
    description: 'A string is longer than its field allows.',
    help: 'Shorten the value.',
  },
  FieldValueTooMany: {
    title: 'A list or a map is too large',
    description: 'A list has more items, or a map more entries, than its field allows.',
    help: 'Remove some of them.',
  },
  FieldValueTooShort: {
    title: 'A value is too short',
    description: 'A string is shorter than its field allows.',
    help: 'Use a longer value.',
  },
  FieldValueTooFew: {
    title: 'A list or a map is too small',
    description: 'A list has fewer items, or a map fewer entries, than its field requires.',
    help: 'Add the missing items or entries.',
  },
  FieldManagerConflict: {
    title: 'Another manager owns the field',
    description: 'A server-side apply would change a field that another field manager has set.',
    help: 'Remove the field from the manifest, or take ownership of it with --force-conflicts.',
  },
  Conflict: {
    title: 'The uid or resourceVersion does not match the stored object',
    description: 'The manifest has a uid or a resourceVersion, and the stored object has another.',
    help: 'Remove uid and resourceVersion from the metadata.',
  },
  InternalError: {
    title: 'The server cannot process the object',
    description:
      'The server responds with a 500, as it does to an apply with an unknown field, a wrong type or a duplicate item.',
    help: 'Correct the field that the message names.',
  },
  RequestEntityTooLarge: {
    title: 'The object is too large to send',
    description: 'As JSON the object is larger than 3 MiB, which is the request size limit of the server.',
    help: 'Split the object, or keep its data elsewhere.',
  },
  TooLargeToStore: {
    title: 'The object is too large to store',
    description: 'In its storage encoding the object is larger than 1.5 MiB, which is the default limit of etcd.',
    help: 'Split the object, or keep its data elsewhere.',
  },
  FieldNotStored: {
    title: 'The storage version drops a field',
    description:
      "The object's version has the field, the storage version lacks it, and there is no conversion webhook.",
    help: 'Add the field to the storage version, or give the CRD a conversion webhook.',
  },
  TooManyFindings: {
    title: 'Further findings are omitted',
    description: 'The object has more findings than are reported for one object.',
    help: 'Correct the reported findings, and validate again.',
  },
  InputWarning: {
    title: 'An input causes a warning',
    description: 'An input has a warning, such as a chart template that is not rendered or a URL that is not pinned.',
    help: 'Follow the message.',
  },
  Template: {
    title: 'A template was skipped',
    description: 'The file is a template of manifests, which can be validated only after it is rendered.',
    help: 'Validate the rendered output, and exclude the template with --exclude.',
  },
  RenderFailed: {
    title: 'A root cannot be built',
    description: 'kustomize or helm fails, or a file that the build needs is missing or outside the repository.',
    help: 'Correct the cause in the message.',
  },
  LoadRestriction: {
    title: 'A file is outside its kustomization',
    description: 'By default, kustomize reads only the files beneath the directory of a kustomization.',
    help: 'Move the file, or include it through a kustomization or a component in its own directory.',
  },
  MissingReference: {
    title: 'A reference has no target',
    description: 'A path, a glob, a dependency or a source of Flux or Argo CD matches nothing in the repository.',
    help: 'Correct the reference, or add its target.',
  },
  Substitution: {
    title: 'Flux cannot substitute a variable',
    description: 'A variable is not set and has no default, or an expression or its result is invalid.',
    help: 'Set the variable in postBuild, give it a default, or escape it with a second dollar sign.',
  },
  RepeatedKey: {
    title: 'Duplicate key in a map',
    description: 'kubectl silently uses the later of the two values, and kustomize rejects the file.',
    help: 'Remove one of the two, or merge their values.',
  },
  RepeatedObject: {
    title: 'Duplicate object in one file',
    description: 'Two documents have the same group, kind, namespace and name, so the later overwrites the earlier.',
    help: 'Remove one of the two, or rename it.',
  },
  AllocationConflict: {
    title: 'Two Services request the same port or address',
    description: 'The server allocates each node port and cluster IP to one Service, and rejects the later request.',
    help: 'Change the value in one of the Services, or remove it and let the server choose.',
  },
  PodSecurity: {
    title: 'A Pod violates its Pod Security level',
    description: 'A Pod or a pod template violates the Pod Security Standard that the labels of its Namespace select.',
    help: 'Change the field that the message names, or the level of the Namespace.',
  },
  LimitRange: {
    title: 'Resources are outside a LimitRange',
    description: 'The requests or limits of a Pod or a claim are outside the bounds of a LimitRange in its namespace.',
    help: 'Change the resources, or the LimitRange.',
  },
  AdmissionPolicy: {
    title: 'An admission policy is violated',
    description: 'A ValidatingAdmissionPolicy or a MutatingAdmissionPolicy denies the object, or warns about it.',
    help: 'Follow the message of the policy.',
  },
  AdmissionUndecided: {
    title: 'An admission check was skipped',
    description: 'Its outcome depends on what the inputs lack, such as a param, a Namespace or the requesting user.',
    help: 'Pass the missing object with --policies, or the namespace with --namespace.',
  },
  DependsOnCluster: {
    title: 'Only some clusters accept the object',
    description:
      'The object needs a later Kubernetes than the default, another range of node ports, or a certain status.',
    help: 'Make sure that your cluster has what the message names.',
  },
  GatedField: {
    title: 'The server drops a field',
    description: 'The feature gate of the field is off, so the server silently removes the field from the object.',
    help: 'Remove the field, or pass --feature-gates or --kubernetes-version to match your cluster.',
  },
  NotRead: {
    title: 'A live object cannot be read',
    description: 'The cluster of --old forbids reading the object, so its manifest was checked as a new object.',
    help: 'Grant the get permission for it, or exclude its kind with --skip.',
  },
  MissingCrd: {
    title: 'No CRD defines the kind',
    description: 'The object is of a custom kind whose CRD is not among the inputs, so it cannot be checked.',
    help: 'Correct apiVersion and kind, pass the CRD with --crds, or skip the object with --allow-missing-crds.',
  },
  CatalogUnavailable: {
    title: "A project's CRDs cannot be loaded",
    description: 'The catalog has the project of a kind, but the release could not be resolved or fetched.',
    help: 'Check the version and the network, pass the CRDs with --crds, or skip the objects with --allow-missing-crds.',
  },
  UnusableCrd: {
    title: "The object's CRD cannot be used",
    description:
      'The CRD is invalid, is not served, or is as close to the manifest in the directory tree as another release of it.',
    help: 'Correct the CRD, or pass only the release that the object is meant for.',
  },
  NameClash: {
    title: "The object's CRD shares a name with another",
    description: 'Two CRDs of one group request the same name, and the server serves only the one created first.',
    help: 'Give one of the CRDs another name.',
  },
  UnservedVersion: {
    title: 'The version is not served',
    description: "The object's CRD, or Kubernetes itself, does not serve the kind in this apiVersion.",
    help: 'Move the object to a version that is served.',
  },
  RemovedVersion: {
    title: 'The version was removed',
    description: 'Kubernetes once served the kind in this apiVersion, and no longer does.',
    help: 'Move the object to the version that replaces it. Some fields may differ there.',
  },
  UnknownKind: {
    title: 'Kubernetes has no such kind',
    description: "The object is in one of Kubernetes' own groups, and that group does not serve its kind.",
    help: 'Correct the spelling of the kind.',
  },
  NotAnObject: {
    title: 'A document is not a Kubernetes object',
    description: 'The document is not a map, or lacks apiVersion or kind.',
    help: 'Add what is missing, or exclude the file from the inputs.',
  },
  Unreadable: {
    title: 'A file cannot be read',
    description: 'The file cannot be opened, exceeds a limit, or is not YAML or JSON that kubectl reads.',
    help: 'Correct the file. Render a template before you check it.',
  },
  NothingChecked: {
    title: 'Nothing was checked',
    description: 'The inputs contain no object, or every object was skipped.',
    help: 'Check the paths and the filters on the command line.',
  },
  NothingPaired: {
    title: 'No manifest has an old object',
    description: 'No object of --old has the group, kind, namespace and name of a manifest, so no update was checked.',
    help: 'Check the path of --old, and set --namespace for objects that set no namespace.',
  },
  NotConverted: {
    title: 'An update was checked as a new object',
    description: "The old object is of another version, and only the server or the CRD's webhook can convert it.",
    help: 'Pass the object to --old in the version of the manifest, as kubectl get can print it.',
  },
  Warning: {
    title: 'The server would return a warning',
    description: 'The server would respond with a warning, as it does for a deprecated version.',
    help: 'Follow the message. A warning alone does not fail the object.',
  },
}

/** The fallback for a reason that `RULE_DESCRIPTIONS` lacks, such as one that a later server adds. */
const FALLBACK_DESCRIPTION: RuleDescription = {
  title: 'The object did not pass a check',
  description: 'A check of the object has a finding, whose message gives the cause.',
  help: 'Follow the message.',
}

/** Returns the SARIF rule for `reason`, with the three descriptions that GitHub requires. */
export function createSarifRule(reason: string): object {
  const { title, description, help } = RULE_DESCRIPTIONS[reason] ?? FALLBACK_DESCRIPTION
  return { id: reason, shortDescription: { text: title }, fullDescription: { text: description }, help: { text: help } }
}
