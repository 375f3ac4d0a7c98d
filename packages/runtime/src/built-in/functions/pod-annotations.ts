// Validates the pod annotations that the server interprets. Most are deprecated equivalents of fields.
import { createForbiddenIssue, createInvalidIssue } from '../../issues/builders.ts'
import { extendFieldPath } from '../../issues/field-path.ts'
import { getOwn } from '../../json/values.ts'
import type { Issue, Path } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import type { CheckContext } from '../named-functions.ts'
import { listContainers, type Pod, type PodSpec, type Profile } from '../pod-json.ts'
import {
  APP_ARMOR_CONTAINER_PREFIX,
  parseProfileAnnotation,
  SECCOMP_CONTAINER_PREFIX,
  SECCOMP_POD_ANNOTATION,
} from '../pod-profiles.ts'
import { relativePath } from './pod-formats.ts'

/** Returns the issues in the `annotations` of a Pod or pod template. */
export function podAnnotationFaults(annotations: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  return Object.entries(annotations as { [key: string]: string }).flatMap(([key, value]) => {
    const field = isSeccomp(key) ? `${fieldPath.field}.${key}` : `${fieldPath.field}[${key}]`
    const errors = validateAnnotation(key, value, (owner as Pod).spec)
    return errors.map((error) => createInvalidIssue({ field, path: [...fieldPath.path, key] }, value, error))
  })
}

function isSeccomp(key: string): boolean {
  return key === SECCOMP_POD_ANNOTATION || key.startsWith(SECCOMP_CONTAINER_PREFIX)
}

function validateAnnotation(key: string, value: string, spec: PodSpec): string[] {
  if (key === 'kubernetes.io/config.mirror') return spec.nodeName ? [] : ['a mirror pod needs a nodeName']
  if (key === 'controller.kubernetes.io/pod-deletion-cost') {
    const isInt32 = /^(0|[1-9]\d*|-\d+)$/.test(value) && Number(value) === (Number(value) | 0)
    return isInt32 ? [] : ['must be an integer of 32 bits']
  }
  if (isSeccomp(key)) {
    const profile = parseProfileAnnotation(value, 'seccompProfile')
    return profile ? relativePath(profile.localhostProfile ?? '') : [INVALID_PROFILE_MESSAGE]
  }
  if (!key.startsWith(APP_ARMOR_CONTAINER_PREFIX)) return []
  const containers = [...listContainers(spec), ...(spec.ephemeralContainers ?? [])]
  if (!containers.some(({ name }) => APP_ARMOR_CONTAINER_PREFIX + name === key))
    return ['the pod has no such container']
  return value === '' || parseProfileAnnotation(value, 'appArmorProfile') ? [] : [INVALID_PROFILE_MESSAGE]
}

const INVALID_PROFILE_MESSAGE = 'must be runtime/default, unconfined or localhost/PROFILE'

/** Returns an issue for each seccomp or AppArmor profile of a new Pod or a template whose field and annotation differ. */
export function profileConflictFaults(pod: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const { metadata, spec } = pod as Pod
  const issues: Issue[] = []
  const checkProfile = (
    path: Path,
    kind: 'seccompProfile' | 'appArmorProfile',
    key: string,
    profile?: Profile,
  ): void => {
    const annotation = getOwn(metadata.annotations, key)
    if (!profile || annotation === undefined) return
    const annotated = parseProfileAnnotation(annotation, kind)
    const field = (['type', 'localhostProfile'] as const).find(
      (fieldName) => annotated?.[fieldName] !== profile[fieldName],
    )
    if (field)
      issues.push(
        createForbiddenIssue(
          extendFieldPath(fieldPath, ...path, 'securityContext', kind, field),
          `must match the annotation ${key}`,
        ),
      )
  }

  checkProfile(['spec'], 'seccompProfile', SECCOMP_POD_ANNOTATION, spec.securityContext.seccompProfile)
  for (const list of ['containers', 'initContainers'] as const) {
    for (const [index, { name, securityContext }] of (spec[list] ?? []).entries()) {
      const path = ['spec', list, index]
      checkProfile(path, 'seccompProfile', SECCOMP_CONTAINER_PREFIX + name, securityContext?.seccompProfile)
      const appArmor = securityContext?.appArmorProfile ?? spec.securityContext.appArmorProfile
      if (spec.os?.name !== 'windows')
        checkProfile(path, 'appArmorProfile', APP_ARMOR_CONTAINER_PREFIX + name, appArmor)
    }
  }
  return issues
}
