# The requests, limits and claims of containers and of whole pods.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  core.v1.ResourceRequirements:
    completedBy: completeResources
    checks:
      - { for: 'limits|requests[]', use: resourceAmountFaults }
      - { for: 'limits|requests[]', use: hugePageFaults }
      - { for: 'requests[]', use: checkRequestWithinLimit, field: .. }
      # Huge pages and extended resources, such as GPUs, cannot be overcommitted.
      - for: requests[]
        when: &is-exclusive key.startsWith('hugepages-') || key.contains('/') && !key.contains('kubernetes.io/')
        rule: key in owner.limits
        reason: Required
        field: ../../limits
        message: a request for huge pages or an extended resource needs an equal limit
      - for: requests[]
        when: *is-exclusive
        rule: '!(key in owner.limits) || !quantity(self).isLessThan(quantity(owner.limits[key]))'
        field: ..
        message: a request for huge pages or an extended resource must equal its limit
      - when: "[self.limits, self.requests].exists(amounts, amounts.exists(name, name.startsWith('hugepages-')))"
        rule: "[self.limits, self.requests].exists(amounts, 'cpu' in amounts || 'memory' in amounts)"
        reason: Forbidden
        message: huge pages need a request or a limit for cpu or memory

      - { for: 'claims[]', required: [name], field: .. }
      - { for: 'claims[].request', format: dns1123Label }
      # A claim without a request stands for all of its requests.
      - for: claims[]
        rule: >-
          owner.claims.map(other, other.name == self.name &&
          (other.request == self.request || !has(other.request) || !has(self.request))).indexOf(true) == key
        reason: Duplicate
        message: an earlier entry covers the same claim

  core.v1.Container:
    checks:
      - { for: 'resources.limits|requests[key]', format: containerResourceName }

  core.v1.PodResourceClaim:
    checks:
      - required: [name]
      - { for: name, format: dns1123Label }
      - &claim-names { for: resourceClaimName|resourceClaimTemplateName, format: dns1123Subdomain }
      - since: '1.31'
        rule: &has-one-claim has(self.resourceClaimName) != has(self.resourceClaimTemplateName)
        message: &one-claim 'must have exactly one of: resourceClaimName, resourceClaimTemplateName'

  core.v1.ClaimSource:
    checks:
      - *claim-names
      - { rule: *has-one-claim, message: *one-claim }

  core.v1.PodSpec:
    checks:
      - { for: 'resourceClaims[].name', unique: true }
      - for: containers|initContainers[].resources.claims[].name
        rule: owner.resourceClaims.exists(claim, claim.name == self)
        reason: NotFound
        field: ..
        message: must be the name of one of the pod's resourceClaims

      - { for: resources, forbidden: [claims], message: only a container can have claims }
      - for: resources.limits|requests[key]
        withoutGate: PerPodPIDLimit
        rule: self in ['cpu', 'memory'] || self.startsWith('hugepages-')
        reason: NotSupported
        message: a whole pod can only have cpu, memory and huge pages
      - { for: resources, use: podTotalFaults }
      - for: containers[].resources.limits[]
        rule: '!(key in owner.resources.limits) || !quantity(self).isGreaterThan(quantity(owner.resources.limits[key]))'
        message: must be less than or equal to the pod's limit

      # The server checks the overhead as if it were a container's limits.
      - { for: overhead, alias: ../overhead.limits }
      - { for: 'overhead[key]', format: containerResourceName }
      - { for: 'overhead[]', use: hugePageFaults }
      - { for: 'overhead[]', use: resourceAmountFaults }
      - when: self.overhead.exists(name, name.startsWith('hugepages-'))
        rule: "'cpu' in self.overhead || 'memory' in self.overhead"
        reason: Forbidden
        field: overhead
        message: huge pages need an amount of cpu or memory
