# Findings of `crdkit diff` that have been reviewed. Say why each is acceptable in its `reason`.
# --update-baseline keeps reasons, but not comments.
format: 1
accepted:
  - id: 2e8ce18167c9bb13
    change: the CRD was removed; deleting a CRD deletes its objects
    reason: No mill was ever made.
    places:
      - mills.bakery.example.com
  - id: c271cd3b0a22a144
    change: the scope changed from Namespaced to Cluster
    reason: ''
    places:
      - ovens.bakery.example.com
  - id: 1ec0cf133a3ebad6
    change: the short name ov was removed, so kubectl commands that use it miss this kind
    reason: ''
    places:
      - ovens.bakery.example.com
  - id: 7ef3c0ecd22a5704
    change: the printer column "Heat" was removed
    reason: ''
    places:
      - ovens.bakery.example.com v1
  - id: c23e0f7ba526850c
    change: the status subresource was added, so a write to the object no longer changes its status
    reason: ''
    places:
      - ovens.bakery.example.com v1
  - id: 00fc6f3a347fa4a5
    change: oneOf was added, and may refuse values that were valid
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec
  - id: 4296265b529ea143
    change: now also allows "right", which readers may not know
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.door
  - id: 01d1efd3e0c6cdc7
    change: is now declared (boolean), where any value was kept
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.extras.lamp
  - id: 3de7f66f50f996e4
    change: no longer keeps fields that it does not name, so their values are lost
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.extras
  - id: 9db3895c3748316c
    change: no longer allows "wood"
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.fuel
  - id: b2ae3bb3d9267ede
    change: 'is now immutable: self == oldSelf'
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.fuel
  - id: 940b1a55d3d3d624
    change: maximum changed from 400 to 350 (exclusive)
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.heat
  - id: 2bcd9d9785035f0f
    change: pattern changed from ^[a-z]*$ to ^[a-z]+$, which refuses ""
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.label
  - id: 9da1a46022fe0997
    change: map type changed from granular to atomic, so server-side apply merges it differently
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.limits
  - id: 41992c220607d454
    change: default {"a":1,"b":2} was added
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.limits
  - id: 00bc1644b98c4432
    change: format date was added
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.lit
  - id: d869f67ab0c82a42
    change: is no longer nullable, so null is dropped
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.note
  - id: d1056cf222b846d9
    change: type changed from number to integer
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.size
  - id: 002670a04a974dbf
    change: was removed, so its values are refused or lost
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.smoke
  - id: dc6f2e8c7cd69cef
    change: default true was added
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.steam
  - id: 60b8010527da63ff
    change: default 1 was added
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.timer.hours
  - id: badf268f87c81132
    change: the new default of spec.timer.hours can trip maxProperties
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.timer
  - id: e2505e94d7b2b046
    change: list type changed from atomic to set, which refuses duplicates that were valid
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.trays
  - id: ace2f6a364dac21d
    change: is no longer required, so readers may find it missing
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.fuel
  - id: 125df8e48e4d8b62
    change: is now required
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec.heat
  - id: 90d3994902e677db
    change: a rule changed from !has(self.heat) || self.heat < 300 to !has(self.heat) || self.heat < 250
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec
  - id: 1c0238407fbdfe20
    change: the new default of spec.steam can trip the rule !has(self.steam)
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec
  - id: 247b7674a1d52741
    change: 'a rule was added: self.?trays.orValue([]).all(t, t in [''a'', "b"]) ? {''k'': 1.5}[''k''] > 0.0 : b''x''.size() == int(1u) && null != null'
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec
  - id: 0cf2ee93561850c0
    change: the version was removed, though it was served
    reason: ''
    places:
      - ovens.bakery.example.com v1beta1
  - id: dc7d75fc3ab6aac3
    change: 'the server refuses the CRD: estimated rule cost exceeds budget by factor of more than 100x. No bound makes it fit: the server cannot tell the size of one part, and assumes the worst.'
    reason: ''
    places:
      - ovens.bakery.example.com v1 spec
