/** The API group of admission policies, their bindings and webhook configurations. */
export const ADMISSION_GROUP = 'admissionregistration.k8s.io'
