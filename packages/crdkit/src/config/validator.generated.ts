// Generated from config.schema.json by scripts/build-config.mjs. Do not edit.
// @ts-nocheck
const validate = validate10;
var stdin_default = validate10;
const schema11 = { $schema: "http://json-schema.org/draft-07/schema#", title: "ConfigFile", description: "The config file of crdkit. Paths are relative to this file.", type: "object", additionalProperties: !1, minProperties: 1, properties: { $schema: { description: "For editors: where this schema is.", type: "string" }, targets: { description: "Sets of CRDs, by a name that --target can choose.", type: "object", minProperties: 1, additionalProperties: { $ref: "#/definitions/TargetSettings" } }, validate: { $ref: "#/definitions/ValidateSettings" }, catalog: { description: "Projects to add to the catalog, and settings that replace those of its own projects, by name.", type: "object", minProperties: 1, additionalProperties: { $ref: "#/definitions/ProjectSettings" } } }, definitions: { TargetSettings: { description: "A set of CRDs and the outputs generated from it.", type: "object", additionalProperties: !1, required: ["inputs"], properties: { inputs: { description: "Files, directories, globs, catalog:NAME@VERSION, git+URL#REF:PATH, git:REF:PATH, https://\u2026#sha256=HEX URLs, cluster:[CONTEXT] or cluster-openapi:[CONTEXT].", type: "array", minItems: 1, items: { type: "string" } }, filter: { $ref: "#/definitions/FilterSettings" }, skipUnsupportedRules: { description: "Warn of CEL rules that need a newer Kubernetes, and skip them.", type: "boolean" }, outputs: { $ref: "#/definitions/OutputSettings" }, importExtension: { description: "The file extension of relative imports: ./Widget.js, ./Widget.ts or ./Widget. Default: js.", enum: ["js", "ts", "none"] }, pagePerKind: { description: "Give each kind a page of its own in the API reference.", type: "boolean" }, package: { $ref: "#/definitions/PackageSettings" }, names: { description: "Names for generated types, by the path of their field.", type: "object", additionalProperties: { type: "string" } } } }, ValidateSettings: { description: "The settings of crdkit validate. Each corresponds to the flag of the same name.", type: "object", additionalProperties: !1, properties: { manifests: { description: "The inputs to check when the command line names none.", type: "array", minItems: 1, items: { type: "string" } }, crds: { description: "Where the CRDs are. Default: the inputs of all targets.", type: "array", minItems: 1, items: { type: "string" } }, old: { description: "The old objects, to check the manifests as updates. Use cluster:[CONTEXT] for the live objects.", type: "array", minItems: 1, items: { type: "string" } }, policies: { description: "The cluster's own admission policies, bindings, params, Namespaces and LimitRanges. Use cluster:[CONTEXT] for the live objects.", type: "array", minItems: 1, items: { type: "string" } }, namespace: { description: "The namespace of objects that set none.", type: "string" }, exclude: { description: "Globs of files and directories that are not read, as in a .gitignore.", type: "array", minItems: 1, items: { type: "string" } }, skip: { description: "Kinds that are not checked, each as GROUP or GROUP/KIND.", type: "array", minItems: 1, items: { type: "string" } }, filter: { $ref: "#/definitions/FilterSettings" }, strict: { description: "Also fail on errors that the server accepts, such as a duplicate key.", type: "boolean" }, failOnWarnings: { description: "Fail on any warning.", type: "boolean" }, render: { description: "Whether to build kustomizations and charts: all also pulls remote charts. Default: local.", enum: ["none", "local", "all"] }, baseline: { description: "The file of accepted findings.", type: "string" }, unrendered: { description: "Treat Flux's variables, SOPS's ciphertext and Vault's placeholders as unknown values.", type: "boolean" }, allowMissingCrds: { description: "Check only the metadata of a custom kind that has no CRD.", type: "boolean" }, allowEmpty: { description: "Pass if there is nothing to check.", type: "boolean" }, skipUnsupportedRules: { description: "Warn of CEL rules that need a newer Kubernetes, and skip them.", type: "boolean" }, apply: { description: "Merge as client-side or server-side kubectl apply does.", enum: ["client", "server"] }, fieldManager: { description: "The field manager of the apply.", type: "string" }, forceConflicts: { description: "Let a server-side apply take ownership of the fields of other managers.", type: "boolean" }, kubernetesVersion: { description: "The Kubernetes version to emulate, in quotes: '1.30' to '1.38'.", type: "string" }, featureGates: { description: "Overrides the feature gates of that version, as in { HPAScaleToZero: true }.", type: "object", additionalProperties: { type: "boolean" } }, kubeconfig: { description: "The kubeconfig for a cluster: input.", type: "string" }, cache: { description: "Whether to cache builds and processed CRDs between runs. Default: true.", type: "boolean" }, format: { description: "The output format. Default: text.", enum: ["text", "json", "github", "sarif"] }, print: { description: "Print valid objects, except Secrets, as the server would store them.", type: "boolean" } } }, ProjectSettings: { description: "A project of the catalog. A new one needs repository, crds, and latest or version.", type: "object", additionalProperties: !1, properties: { version: { description: "The release to use, whatever the repository states.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, latest: { description: "The release to use if the repository states none.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, repository: { description: "The URL of the git repository.", type: "string" }, tag: { description: "The tag of a release. Default: v{version}.", type: "string", pattern: "\\{version\\}" }, crds: { description: "Where the CRDs are, for each range of releases.", type: "array", minItems: 1, items: { type: "object", additionalProperties: !1, required: ["paths"], properties: { since: { description: "The first release of the range.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, paths: { description: "Files, directories or globs in the repository.", type: "array", minItems: 1, items: { type: "string" } }, format: { description: "How the files become CRDs. Default: plain.", enum: ["plain", "helm", "kustomize"] } } } }, kinds: { description: "The kinds that crdkit validate looks up in this project, by API group.", type: "object", additionalProperties: { type: "array", minItems: 1, items: { type: "string" } } }, charts: { description: "The Helm charts that install the project's CRDs.", type: "array", items: { type: "object", additionalProperties: !1, required: ["name"], properties: { name: { type: "string" }, publisher: { description: "Text that the URL of the chart's repository must contain.", type: "string" }, appVersion: { description: "The Chart.yaml whose appVersion is the project's version. Default: the chart's version is the project's.", type: "object", additionalProperties: !1, required: ["tag", "path"], properties: { repository: { description: "Default: the project's repository.", type: "string" }, tag: { description: "The tag of a release of the chart.", type: "string", pattern: "\\{version\\}" }, path: { type: "string" } } } } } } } }, FilterSettings: { description: "Which CRDs of the inputs to keep. An absent list keeps all.", type: "object", additionalProperties: !1, properties: { groups: { description: "API groups, such as example.com or *.example.com.", type: "array", minItems: 1, items: { type: "string" } }, kinds: { type: "array", minItems: 1, items: { type: "string" } }, versions: { type: "array", minItems: 1, items: { type: "string" } } } }, OutputSettings: { description: "The output directory of each command. A command skips a target that sets none for it.", type: "object", additionalProperties: !1, properties: { code: { description: "For crdkit generate.", type: "string" }, docs: { description: "For crdkit docs.", type: "string" }, schema: { description: "For crdkit schema.", type: "string" }, crd: { description: "For crdkit crd.", type: "string" } } }, PackageSettings: { description: "Makes the code an npm package. Every key but `describes` is a field of its package.json.", type: "object", additionalProperties: !0, required: ["name"], properties: { name: { type: "string" }, version: { type: "string" }, license: { description: "An SPDX expression, such as MIT.", type: "string" }, description: { type: "string" }, describes: { description: "The release that the CRDs come from, such as Widget Operator 1.4. The README opens with it, and with how to generate from another.", type: "string" }, catalogProject: { description: "The project's name in the catalog, such as cert-manager. With describes, the README shows how to generate from another release of it.", type: "string" }, keywords: { description: "Appended to the generated list.", type: "array", items: { type: "string" } }, files: { description: "Appended to the generated list.", type: "array", items: { type: "string" } }, engines: { description: "Merged into the generated map, overriding equal keys.", type: "object", additionalProperties: { type: "string" } }, dependencies: { description: "Merged into the generated map, overriding equal keys.", type: "object", additionalProperties: { type: "string" } }, publishConfig: { description: "Settings for npm publish, such as access and registry.", type: "object" }, repository: { description: "The source repository of the package." } } } } }, schema18 = { description: "A project of the catalog. A new one needs repository, crds, and latest or version.", type: "object", additionalProperties: !1, properties: { version: { description: "The release to use, whatever the repository states.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, latest: { description: "The release to use if the repository states none.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, repository: { description: "The URL of the git repository.", type: "string" }, tag: { description: "The tag of a release. Default: v{version}.", type: "string", pattern: "\\{version\\}" }, crds: { description: "Where the CRDs are, for each range of releases.", type: "array", minItems: 1, items: { type: "object", additionalProperties: !1, required: ["paths"], properties: { since: { description: "The first release of the range.", type: "string", pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, paths: { description: "Files, directories or globs in the repository.", type: "array", minItems: 1, items: { type: "string" } }, format: { description: "How the files become CRDs. Default: plain.", enum: ["plain", "helm", "kustomize"] } } } }, kinds: { description: "The kinds that crdkit validate looks up in this project, by API group.", type: "object", additionalProperties: { type: "array", minItems: 1, items: { type: "string" } } }, charts: { description: "The Helm charts that install the project's CRDs.", type: "array", items: { type: "object", additionalProperties: !1, required: ["name"], properties: { name: { type: "string" }, publisher: { description: "Text that the URL of the chart's repository must contain.", type: "string" }, appVersion: { description: "The Chart.yaml whose appVersion is the project's version. Default: the chart's version is the project's.", type: "object", additionalProperties: !1, required: ["tag", "path"], properties: { repository: { description: "Default: the project's repository.", type: "string" }, tag: { description: "The tag of a release of the chart.", type: "string", pattern: "\\{version\\}" }, path: { type: "string" } } } } } } } }, func0 = Object.prototype.hasOwnProperty, schema12 = { description: "A set of CRDs and the outputs generated from it.", type: "object", additionalProperties: !1, required: ["inputs"], properties: { inputs: { description: "Files, directories, globs, catalog:NAME@VERSION, git+URL#REF:PATH, git:REF:PATH, https://\u2026#sha256=HEX URLs, cluster:[CONTEXT] or cluster-openapi:[CONTEXT].", type: "array", minItems: 1, items: { type: "string" } }, filter: { $ref: "#/definitions/FilterSettings" }, skipUnsupportedRules: { description: "Warn of CEL rules that need a newer Kubernetes, and skip them.", type: "boolean" }, outputs: { $ref: "#/definitions/OutputSettings" }, importExtension: { description: "The file extension of relative imports: ./Widget.js, ./Widget.ts or ./Widget. Default: js.", enum: ["js", "ts", "none"] }, pagePerKind: { description: "Give each kind a page of its own in the API reference.", type: "boolean" }, package: { $ref: "#/definitions/PackageSettings" }, names: { description: "Names for generated types, by the path of their field.", type: "object", additionalProperties: { type: "string" } } } }, schema13 = { description: "Which CRDs of the inputs to keep. An absent list keeps all.", type: "object", additionalProperties: !1, properties: { groups: { description: "API groups, such as example.com or *.example.com.", type: "array", minItems: 1, items: { type: "string" } }, kinds: { type: "array", minItems: 1, items: { type: "string" } }, versions: { type: "array", minItems: 1, items: { type: "string" } } } }, schema14 = { description: "The output directory of each command. A command skips a target that sets none for it.", type: "object", additionalProperties: !1, properties: { code: { description: "For crdkit generate.", type: "string" }, docs: { description: "For crdkit docs.", type: "string" }, schema: { description: "For crdkit schema.", type: "string" }, crd: { description: "For crdkit crd.", type: "string" } } }, schema15 = { description: "Makes the code an npm package. Every key but `describes` is a field of its package.json.", type: "object", additionalProperties: !0, required: ["name"], properties: { name: { type: "string" }, version: { type: "string" }, license: { description: "An SPDX expression, such as MIT.", type: "string" }, description: { type: "string" }, describes: { description: "The release that the CRDs come from, such as Widget Operator 1.4. The README opens with it, and with how to generate from another.", type: "string" }, catalogProject: { description: "The project's name in the catalog, such as cert-manager. With describes, the README shows how to generate from another release of it.", type: "string" }, keywords: { description: "Appended to the generated list.", type: "array", items: { type: "string" } }, files: { description: "Appended to the generated list.", type: "array", items: { type: "string" } }, engines: { description: "Merged into the generated map, overriding equal keys.", type: "object", additionalProperties: { type: "string" } }, dependencies: { description: "Merged into the generated map, overriding equal keys.", type: "object", additionalProperties: { type: "string" } }, publishConfig: { description: "Settings for npm publish, such as access and registry.", type: "object" }, repository: { description: "The source repository of the package." } } };
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.inputs === void 0 || !func0.call(data, "inputs")) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "inputs" }, message: "must have required property 'inputs'", schema: schema12.required, parentSchema: schema12, data };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (const key0 of Object.keys(data))
      if (!(key0 === "inputs" || key0 === "filter" || key0 === "skipUnsupportedRules" || key0 === "outputs" || key0 === "importExtension" || key0 === "pagePerKind" || key0 === "package" || key0 === "names")) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema12, data };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.inputs !== void 0 && func0.call(data, "inputs")) {
      let data0 = data.inputs;
      if (Array.isArray(data0)) {
        if (data0.length < 1) {
          const err2 = { instancePath: instancePath + "/inputs", schemaPath: "#/properties/inputs/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema12.properties.inputs, data: data0 };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
        const len0 = data0.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data1 = data0[i0];
          if (typeof data1 != "string") {
            const err3 = { instancePath: instancePath + "/inputs/" + i0, schemaPath: "#/properties/inputs/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.inputs.items.type, parentSchema: schema12.properties.inputs.items, data: data1 };
            vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
          }
        }
      } else {
        const err4 = { instancePath: instancePath + "/inputs", schemaPath: "#/properties/inputs/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.inputs.type, parentSchema: schema12.properties.inputs, data: data0 };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.filter !== void 0 && func0.call(data, "filter")) {
      let data2 = data.filter;
      if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
        for (const key1 of Object.keys(data2))
          if (!(key1 === "groups" || key1 === "kinds" || key1 === "versions")) {
            const err5 = { instancePath: instancePath + "/filter", schemaPath: "#/definitions/FilterSettings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema13, data: data2 };
            vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
          }
        if (data2.groups !== void 0 && func0.call(data2, "groups")) {
          let data3 = data2.groups;
          if (Array.isArray(data3)) {
            if (data3.length < 1) {
              const err6 = { instancePath: instancePath + "/filter/groups", schemaPath: "#/definitions/FilterSettings/properties/groups/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.groups, data: data3 };
              vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
            }
            const len1 = data3.length;
            for (let i1 = 0; i1 < len1; i1++) {
              let data4 = data3[i1];
              if (typeof data4 != "string") {
                const err7 = { instancePath: instancePath + "/filter/groups/" + i1, schemaPath: "#/definitions/FilterSettings/properties/groups/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.groups.items.type, parentSchema: schema13.properties.groups.items, data: data4 };
                vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
              }
            }
          } else {
            const err8 = { instancePath: instancePath + "/filter/groups", schemaPath: "#/definitions/FilterSettings/properties/groups/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.groups.type, parentSchema: schema13.properties.groups, data: data3 };
            vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
          }
        }
        if (data2.kinds !== void 0 && func0.call(data2, "kinds")) {
          let data5 = data2.kinds;
          if (Array.isArray(data5)) {
            if (data5.length < 1) {
              const err9 = { instancePath: instancePath + "/filter/kinds", schemaPath: "#/definitions/FilterSettings/properties/kinds/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.kinds, data: data5 };
              vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
            }
            const len2 = data5.length;
            for (let i2 = 0; i2 < len2; i2++) {
              let data6 = data5[i2];
              if (typeof data6 != "string") {
                const err10 = { instancePath: instancePath + "/filter/kinds/" + i2, schemaPath: "#/definitions/FilterSettings/properties/kinds/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.kinds.items.type, parentSchema: schema13.properties.kinds.items, data: data6 };
                vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
              }
            }
          } else {
            const err11 = { instancePath: instancePath + "/filter/kinds", schemaPath: "#/definitions/FilterSettings/properties/kinds/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.kinds.type, parentSchema: schema13.properties.kinds, data: data5 };
            vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
          }
        }
        if (data2.versions !== void 0 && func0.call(data2, "versions")) {
          let data7 = data2.versions;
          if (Array.isArray(data7)) {
            if (data7.length < 1) {
              const err12 = { instancePath: instancePath + "/filter/versions", schemaPath: "#/definitions/FilterSettings/properties/versions/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.versions, data: data7 };
              vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
            }
            const len3 = data7.length;
            for (let i3 = 0; i3 < len3; i3++) {
              let data8 = data7[i3];
              if (typeof data8 != "string") {
                const err13 = { instancePath: instancePath + "/filter/versions/" + i3, schemaPath: "#/definitions/FilterSettings/properties/versions/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.versions.items.type, parentSchema: schema13.properties.versions.items, data: data8 };
                vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
              }
            }
          } else {
            const err14 = { instancePath: instancePath + "/filter/versions", schemaPath: "#/definitions/FilterSettings/properties/versions/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.versions.type, parentSchema: schema13.properties.versions, data: data7 };
            vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
          }
        }
      } else {
        const err15 = { instancePath: instancePath + "/filter", schemaPath: "#/definitions/FilterSettings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.type, parentSchema: schema13, data: data2 };
        vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
      }
    }
    if (data.skipUnsupportedRules !== void 0 && func0.call(data, "skipUnsupportedRules")) {
      let data9 = data.skipUnsupportedRules;
      if (typeof data9 != "boolean") {
        const err16 = { instancePath: instancePath + "/skipUnsupportedRules", schemaPath: "#/properties/skipUnsupportedRules/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema12.properties.skipUnsupportedRules.type, parentSchema: schema12.properties.skipUnsupportedRules, data: data9 };
        vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
      }
    }
    if (data.outputs !== void 0 && func0.call(data, "outputs")) {
      let data10 = data.outputs;
      if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
        for (const key2 of Object.keys(data10))
          if (!(key2 === "code" || key2 === "docs" || key2 === "schema" || key2 === "crd")) {
            const err17 = { instancePath: instancePath + "/outputs", schemaPath: "#/definitions/OutputSettings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema14, data: data10 };
            vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
          }
        if (data10.code !== void 0 && func0.call(data10, "code")) {
          let data11 = data10.code;
          if (typeof data11 != "string") {
            const err18 = { instancePath: instancePath + "/outputs/code", schemaPath: "#/definitions/OutputSettings/properties/code/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.properties.code.type, parentSchema: schema14.properties.code, data: data11 };
            vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
          }
        }
        if (data10.docs !== void 0 && func0.call(data10, "docs")) {
          let data12 = data10.docs;
          if (typeof data12 != "string") {
            const err19 = { instancePath: instancePath + "/outputs/docs", schemaPath: "#/definitions/OutputSettings/properties/docs/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.properties.docs.type, parentSchema: schema14.properties.docs, data: data12 };
            vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
          }
        }
        if (data10.schema !== void 0 && func0.call(data10, "schema")) {
          let data13 = data10.schema;
          if (typeof data13 != "string") {
            const err20 = { instancePath: instancePath + "/outputs/schema", schemaPath: "#/definitions/OutputSettings/properties/schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.properties.schema.type, parentSchema: schema14.properties.schema, data: data13 };
            vErrors === null ? vErrors = [err20] : vErrors.push(err20), errors++;
          }
        }
        if (data10.crd !== void 0 && func0.call(data10, "crd")) {
          let data14 = data10.crd;
          if (typeof data14 != "string") {
            const err21 = { instancePath: instancePath + "/outputs/crd", schemaPath: "#/definitions/OutputSettings/properties/crd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.properties.crd.type, parentSchema: schema14.properties.crd, data: data14 };
            vErrors === null ? vErrors = [err21] : vErrors.push(err21), errors++;
          }
        }
      } else {
        const err22 = { instancePath: instancePath + "/outputs", schemaPath: "#/definitions/OutputSettings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema14.type, parentSchema: schema14, data: data10 };
        vErrors === null ? vErrors = [err22] : vErrors.push(err22), errors++;
      }
    }
    if (data.importExtension !== void 0 && func0.call(data, "importExtension")) {
      let data15 = data.importExtension;
      if (!(data15 === "js" || data15 === "ts" || data15 === "none")) {
        const err23 = { instancePath: instancePath + "/importExtension", schemaPath: "#/properties/importExtension/enum", keyword: "enum", params: { allowedValues: schema12.properties.importExtension.enum }, message: "must be equal to one of the allowed values", schema: schema12.properties.importExtension.enum, parentSchema: schema12.properties.importExtension, data: data15 };
        vErrors === null ? vErrors = [err23] : vErrors.push(err23), errors++;
      }
    }
    if (data.pagePerKind !== void 0 && func0.call(data, "pagePerKind")) {
      let data16 = data.pagePerKind;
      if (typeof data16 != "boolean") {
        const err24 = { instancePath: instancePath + "/pagePerKind", schemaPath: "#/properties/pagePerKind/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema12.properties.pagePerKind.type, parentSchema: schema12.properties.pagePerKind, data: data16 };
        vErrors === null ? vErrors = [err24] : vErrors.push(err24), errors++;
      }
    }
    if (data.package !== void 0 && func0.call(data, "package")) {
      let data17 = data.package;
      if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
        if (data17.name === void 0 || !func0.call(data17, "name")) {
          const err25 = { instancePath: instancePath + "/package", schemaPath: "#/definitions/PackageSettings/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'", schema: schema15.required, parentSchema: schema15, data: data17 };
          vErrors === null ? vErrors = [err25] : vErrors.push(err25), errors++;
        }
        if (data17.name !== void 0 && func0.call(data17, "name")) {
          let data18 = data17.name;
          if (typeof data18 != "string") {
            const err26 = { instancePath: instancePath + "/package/name", schemaPath: "#/definitions/PackageSettings/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.name.type, parentSchema: schema15.properties.name, data: data18 };
            vErrors === null ? vErrors = [err26] : vErrors.push(err26), errors++;
          }
        }
        if (data17.version !== void 0 && func0.call(data17, "version")) {
          let data19 = data17.version;
          if (typeof data19 != "string") {
            const err27 = { instancePath: instancePath + "/package/version", schemaPath: "#/definitions/PackageSettings/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.version.type, parentSchema: schema15.properties.version, data: data19 };
            vErrors === null ? vErrors = [err27] : vErrors.push(err27), errors++;
          }
        }
        if (data17.license !== void 0 && func0.call(data17, "license")) {
          let data20 = data17.license;
          if (typeof data20 != "string") {
            const err28 = { instancePath: instancePath + "/package/license", schemaPath: "#/definitions/PackageSettings/properties/license/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.license.type, parentSchema: schema15.properties.license, data: data20 };
            vErrors === null ? vErrors = [err28] : vErrors.push(err28), errors++;
          }
        }
        if (data17.description !== void 0 && func0.call(data17, "description")) {
          let data21 = data17.description;
          if (typeof data21 != "string") {
            const err29 = { instancePath: instancePath + "/package/description", schemaPath: "#/definitions/PackageSettings/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.description.type, parentSchema: schema15.properties.description, data: data21 };
            vErrors === null ? vErrors = [err29] : vErrors.push(err29), errors++;
          }
        }
        if (data17.describes !== void 0 && func0.call(data17, "describes")) {
          let data22 = data17.describes;
          if (typeof data22 != "string") {
            const err30 = { instancePath: instancePath + "/package/describes", schemaPath: "#/definitions/PackageSettings/properties/describes/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.describes.type, parentSchema: schema15.properties.describes, data: data22 };
            vErrors === null ? vErrors = [err30] : vErrors.push(err30), errors++;
          }
        }
        if (data17.catalogProject !== void 0 && func0.call(data17, "catalogProject")) {
          let data23 = data17.catalogProject;
          if (typeof data23 != "string") {
            const err31 = { instancePath: instancePath + "/package/catalogProject", schemaPath: "#/definitions/PackageSettings/properties/catalogProject/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.catalogProject.type, parentSchema: schema15.properties.catalogProject, data: data23 };
            vErrors === null ? vErrors = [err31] : vErrors.push(err31), errors++;
          }
        }
        if (data17.keywords !== void 0 && func0.call(data17, "keywords")) {
          let data24 = data17.keywords;
          if (Array.isArray(data24)) {
            const len4 = data24.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data25 = data24[i4];
              if (typeof data25 != "string") {
                const err32 = { instancePath: instancePath + "/package/keywords/" + i4, schemaPath: "#/definitions/PackageSettings/properties/keywords/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.keywords.items.type, parentSchema: schema15.properties.keywords.items, data: data25 };
                vErrors === null ? vErrors = [err32] : vErrors.push(err32), errors++;
              }
            }
          } else {
            const err33 = { instancePath: instancePath + "/package/keywords", schemaPath: "#/definitions/PackageSettings/properties/keywords/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema15.properties.keywords.type, parentSchema: schema15.properties.keywords, data: data24 };
            vErrors === null ? vErrors = [err33] : vErrors.push(err33), errors++;
          }
        }
        if (data17.files !== void 0 && func0.call(data17, "files")) {
          let data26 = data17.files;
          if (Array.isArray(data26)) {
            const len5 = data26.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data27 = data26[i5];
              if (typeof data27 != "string") {
                const err34 = { instancePath: instancePath + "/package/files/" + i5, schemaPath: "#/definitions/PackageSettings/properties/files/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.files.items.type, parentSchema: schema15.properties.files.items, data: data27 };
                vErrors === null ? vErrors = [err34] : vErrors.push(err34), errors++;
              }
            }
          } else {
            const err35 = { instancePath: instancePath + "/package/files", schemaPath: "#/definitions/PackageSettings/properties/files/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema15.properties.files.type, parentSchema: schema15.properties.files, data: data26 };
            vErrors === null ? vErrors = [err35] : vErrors.push(err35), errors++;
          }
        }
        if (data17.engines !== void 0 && func0.call(data17, "engines")) {
          let data28 = data17.engines;
          if (data28 && typeof data28 == "object" && !Array.isArray(data28))
            for (const key3 of Object.keys(data28)) {
              let data29 = data28[key3];
              if (typeof data29 != "string") {
                const err36 = { instancePath: instancePath + "/package/engines/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/PackageSettings/properties/engines/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.engines.additionalProperties.type, parentSchema: schema15.properties.engines.additionalProperties, data: data29 };
                vErrors === null ? vErrors = [err36] : vErrors.push(err36), errors++;
              }
            }
          else {
            const err37 = { instancePath: instancePath + "/package/engines", schemaPath: "#/definitions/PackageSettings/properties/engines/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema15.properties.engines.type, parentSchema: schema15.properties.engines, data: data28 };
            vErrors === null ? vErrors = [err37] : vErrors.push(err37), errors++;
          }
        }
        if (data17.dependencies !== void 0 && func0.call(data17, "dependencies")) {
          let data30 = data17.dependencies;
          if (data30 && typeof data30 == "object" && !Array.isArray(data30))
            for (const key4 of Object.keys(data30)) {
              let data31 = data30[key4];
              if (typeof data31 != "string") {
                const err38 = { instancePath: instancePath + "/package/dependencies/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/PackageSettings/properties/dependencies/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema15.properties.dependencies.additionalProperties.type, parentSchema: schema15.properties.dependencies.additionalProperties, data: data31 };
                vErrors === null ? vErrors = [err38] : vErrors.push(err38), errors++;
              }
            }
          else {
            const err39 = { instancePath: instancePath + "/package/dependencies", schemaPath: "#/definitions/PackageSettings/properties/dependencies/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema15.properties.dependencies.type, parentSchema: schema15.properties.dependencies, data: data30 };
            vErrors === null ? vErrors = [err39] : vErrors.push(err39), errors++;
          }
        }
        if (data17.publishConfig !== void 0 && func0.call(data17, "publishConfig")) {
          let data32 = data17.publishConfig;
          if (!(data32 && typeof data32 == "object" && !Array.isArray(data32))) {
            const err40 = { instancePath: instancePath + "/package/publishConfig", schemaPath: "#/definitions/PackageSettings/properties/publishConfig/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema15.properties.publishConfig.type, parentSchema: schema15.properties.publishConfig, data: data32 };
            vErrors === null ? vErrors = [err40] : vErrors.push(err40), errors++;
          }
        }
      } else {
        const err41 = { instancePath: instancePath + "/package", schemaPath: "#/definitions/PackageSettings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema15.type, parentSchema: schema15, data: data17 };
        vErrors === null ? vErrors = [err41] : vErrors.push(err41), errors++;
      }
    }
    if (data.names !== void 0 && func0.call(data, "names")) {
      let data33 = data.names;
      if (data33 && typeof data33 == "object" && !Array.isArray(data33))
        for (const key5 of Object.keys(data33)) {
          let data34 = data33[key5];
          if (typeof data34 != "string") {
            const err42 = { instancePath: instancePath + "/names/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/names/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.names.additionalProperties.type, parentSchema: schema12.properties.names.additionalProperties, data: data34 };
            vErrors === null ? vErrors = [err42] : vErrors.push(err42), errors++;
          }
        }
      else {
        const err43 = { instancePath: instancePath + "/names", schemaPath: "#/properties/names/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.properties.names.type, parentSchema: schema12.properties.names, data: data33 };
        vErrors === null ? vErrors = [err43] : vErrors.push(err43), errors++;
      }
    }
  } else {
    const err44 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.type, parentSchema: schema12, data };
    vErrors === null ? vErrors = [err44] : vErrors.push(err44), errors++;
  }
  return validate11.errors = vErrors, errors === 0;
}
const schema16 = { description: "The settings of crdkit validate. Each corresponds to the flag of the same name.", type: "object", additionalProperties: !1, properties: { manifests: { description: "The inputs to check when the command line names none.", type: "array", minItems: 1, items: { type: "string" } }, crds: { description: "Where the CRDs are. Default: the inputs of all targets.", type: "array", minItems: 1, items: { type: "string" } }, old: { description: "The old objects, to check the manifests as updates. Use cluster:[CONTEXT] for the live objects.", type: "array", minItems: 1, items: { type: "string" } }, policies: { description: "The cluster's own admission policies, bindings, params, Namespaces and LimitRanges. Use cluster:[CONTEXT] for the live objects.", type: "array", minItems: 1, items: { type: "string" } }, namespace: { description: "The namespace of objects that set none.", type: "string" }, exclude: { description: "Globs of files and directories that are not read, as in a .gitignore.", type: "array", minItems: 1, items: { type: "string" } }, skip: { description: "Kinds that are not checked, each as GROUP or GROUP/KIND.", type: "array", minItems: 1, items: { type: "string" } }, filter: { $ref: "#/definitions/FilterSettings" }, strict: { description: "Also fail on errors that the server accepts, such as a duplicate key.", type: "boolean" }, failOnWarnings: { description: "Fail on any warning.", type: "boolean" }, render: { description: "Whether to build kustomizations and charts: all also pulls remote charts. Default: local.", enum: ["none", "local", "all"] }, baseline: { description: "The file of accepted findings.", type: "string" }, unrendered: { description: "Treat Flux's variables, SOPS's ciphertext and Vault's placeholders as unknown values.", type: "boolean" }, allowMissingCrds: { description: "Check only the metadata of a custom kind that has no CRD.", type: "boolean" }, allowEmpty: { description: "Pass if there is nothing to check.", type: "boolean" }, skipUnsupportedRules: { description: "Warn of CEL rules that need a newer Kubernetes, and skip them.", type: "boolean" }, apply: { description: "Merge as client-side or server-side kubectl apply does.", enum: ["client", "server"] }, fieldManager: { description: "The field manager of the apply.", type: "string" }, forceConflicts: { description: "Let a server-side apply take ownership of the fields of other managers.", type: "boolean" }, kubernetesVersion: { description: "The Kubernetes version to emulate, in quotes: '1.30' to '1.38'.", type: "string" }, featureGates: { description: "Overrides the feature gates of that version, as in { HPAScaleToZero: true }.", type: "object", additionalProperties: { type: "boolean" } }, kubeconfig: { description: "The kubeconfig for a cluster: input.", type: "string" }, cache: { description: "Whether to cache builds and processed CRDs between runs. Default: true.", type: "boolean" }, format: { description: "The output format. Default: text.", enum: ["text", "json", "github", "sarif"] }, print: { description: "Print valid objects, except Secrets, as the server would store them.", type: "boolean" } } };
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 of Object.keys(data))
      if (!func0.call(schema16.properties, key0)) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema16, data };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    if (data.manifests !== void 0 && func0.call(data, "manifests")) {
      let data0 = data.manifests;
      if (Array.isArray(data0)) {
        if (data0.length < 1) {
          const err1 = { instancePath: instancePath + "/manifests", schemaPath: "#/properties/manifests/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.manifests, data: data0 };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
        const len0 = data0.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data1 = data0[i0];
          if (typeof data1 != "string") {
            const err2 = { instancePath: instancePath + "/manifests/" + i0, schemaPath: "#/properties/manifests/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.manifests.items.type, parentSchema: schema16.properties.manifests.items, data: data1 };
            vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
          }
        }
      } else {
        const err3 = { instancePath: instancePath + "/manifests", schemaPath: "#/properties/manifests/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.manifests.type, parentSchema: schema16.properties.manifests, data: data0 };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.crds !== void 0 && func0.call(data, "crds")) {
      let data2 = data.crds;
      if (Array.isArray(data2)) {
        if (data2.length < 1) {
          const err4 = { instancePath: instancePath + "/crds", schemaPath: "#/properties/crds/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.crds, data: data2 };
          vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
        }
        const len1 = data2.length;
        for (let i1 = 0; i1 < len1; i1++) {
          let data3 = data2[i1];
          if (typeof data3 != "string") {
            const err5 = { instancePath: instancePath + "/crds/" + i1, schemaPath: "#/properties/crds/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.crds.items.type, parentSchema: schema16.properties.crds.items, data: data3 };
            vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
          }
        }
      } else {
        const err6 = { instancePath: instancePath + "/crds", schemaPath: "#/properties/crds/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.crds.type, parentSchema: schema16.properties.crds, data: data2 };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
    }
    if (data.old !== void 0 && func0.call(data, "old")) {
      let data4 = data.old;
      if (Array.isArray(data4)) {
        if (data4.length < 1) {
          const err7 = { instancePath: instancePath + "/old", schemaPath: "#/properties/old/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.old, data: data4 };
          vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
        }
        const len2 = data4.length;
        for (let i2 = 0; i2 < len2; i2++) {
          let data5 = data4[i2];
          if (typeof data5 != "string") {
            const err8 = { instancePath: instancePath + "/old/" + i2, schemaPath: "#/properties/old/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.old.items.type, parentSchema: schema16.properties.old.items, data: data5 };
            vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
          }
        }
      } else {
        const err9 = { instancePath: instancePath + "/old", schemaPath: "#/properties/old/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.old.type, parentSchema: schema16.properties.old, data: data4 };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
    if (data.policies !== void 0 && func0.call(data, "policies")) {
      let data6 = data.policies;
      if (Array.isArray(data6)) {
        if (data6.length < 1) {
          const err10 = { instancePath: instancePath + "/policies", schemaPath: "#/properties/policies/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.policies, data: data6 };
          vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
        }
        const len3 = data6.length;
        for (let i3 = 0; i3 < len3; i3++) {
          let data7 = data6[i3];
          if (typeof data7 != "string") {
            const err11 = { instancePath: instancePath + "/policies/" + i3, schemaPath: "#/properties/policies/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.policies.items.type, parentSchema: schema16.properties.policies.items, data: data7 };
            vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
          }
        }
      } else {
        const err12 = { instancePath: instancePath + "/policies", schemaPath: "#/properties/policies/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.policies.type, parentSchema: schema16.properties.policies, data: data6 };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.namespace !== void 0 && func0.call(data, "namespace")) {
      let data8 = data.namespace;
      if (typeof data8 != "string") {
        const err13 = { instancePath: instancePath + "/namespace", schemaPath: "#/properties/namespace/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.namespace.type, parentSchema: schema16.properties.namespace, data: data8 };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
    }
    if (data.exclude !== void 0 && func0.call(data, "exclude")) {
      let data9 = data.exclude;
      if (Array.isArray(data9)) {
        if (data9.length < 1) {
          const err14 = { instancePath: instancePath + "/exclude", schemaPath: "#/properties/exclude/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.exclude, data: data9 };
          vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
        }
        const len4 = data9.length;
        for (let i4 = 0; i4 < len4; i4++) {
          let data10 = data9[i4];
          if (typeof data10 != "string") {
            const err15 = { instancePath: instancePath + "/exclude/" + i4, schemaPath: "#/properties/exclude/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.exclude.items.type, parentSchema: schema16.properties.exclude.items, data: data10 };
            vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
          }
        }
      } else {
        const err16 = { instancePath: instancePath + "/exclude", schemaPath: "#/properties/exclude/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.exclude.type, parentSchema: schema16.properties.exclude, data: data9 };
        vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
      }
    }
    if (data.skip !== void 0 && func0.call(data, "skip")) {
      let data11 = data.skip;
      if (Array.isArray(data11)) {
        if (data11.length < 1) {
          const err17 = { instancePath: instancePath + "/skip", schemaPath: "#/properties/skip/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema16.properties.skip, data: data11 };
          vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
        }
        const len5 = data11.length;
        for (let i5 = 0; i5 < len5; i5++) {
          let data12 = data11[i5];
          if (typeof data12 != "string") {
            const err18 = { instancePath: instancePath + "/skip/" + i5, schemaPath: "#/properties/skip/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.skip.items.type, parentSchema: schema16.properties.skip.items, data: data12 };
            vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
          }
        }
      } else {
        const err19 = { instancePath: instancePath + "/skip", schemaPath: "#/properties/skip/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema16.properties.skip.type, parentSchema: schema16.properties.skip, data: data11 };
        vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
      }
    }
    if (data.filter !== void 0 && func0.call(data, "filter")) {
      let data13 = data.filter;
      if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
        for (const key1 of Object.keys(data13))
          if (!(key1 === "groups" || key1 === "kinds" || key1 === "versions")) {
            const err20 = { instancePath: instancePath + "/filter", schemaPath: "#/definitions/FilterSettings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema13, data: data13 };
            vErrors === null ? vErrors = [err20] : vErrors.push(err20), errors++;
          }
        if (data13.groups !== void 0 && func0.call(data13, "groups")) {
          let data14 = data13.groups;
          if (Array.isArray(data14)) {
            if (data14.length < 1) {
              const err21 = { instancePath: instancePath + "/filter/groups", schemaPath: "#/definitions/FilterSettings/properties/groups/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.groups, data: data14 };
              vErrors === null ? vErrors = [err21] : vErrors.push(err21), errors++;
            }
            const len6 = data14.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data15 = data14[i6];
              if (typeof data15 != "string") {
                const err22 = { instancePath: instancePath + "/filter/groups/" + i6, schemaPath: "#/definitions/FilterSettings/properties/groups/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.groups.items.type, parentSchema: schema13.properties.groups.items, data: data15 };
                vErrors === null ? vErrors = [err22] : vErrors.push(err22), errors++;
              }
            }
          } else {
            const err23 = { instancePath: instancePath + "/filter/groups", schemaPath: "#/definitions/FilterSettings/properties/groups/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.groups.type, parentSchema: schema13.properties.groups, data: data14 };
            vErrors === null ? vErrors = [err23] : vErrors.push(err23), errors++;
          }
        }
        if (data13.kinds !== void 0 && func0.call(data13, "kinds")) {
          let data16 = data13.kinds;
          if (Array.isArray(data16)) {
            if (data16.length < 1) {
              const err24 = { instancePath: instancePath + "/filter/kinds", schemaPath: "#/definitions/FilterSettings/properties/kinds/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.kinds, data: data16 };
              vErrors === null ? vErrors = [err24] : vErrors.push(err24), errors++;
            }
            const len7 = data16.length;
            for (let i7 = 0; i7 < len7; i7++) {
              let data17 = data16[i7];
              if (typeof data17 != "string") {
                const err25 = { instancePath: instancePath + "/filter/kinds/" + i7, schemaPath: "#/definitions/FilterSettings/properties/kinds/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.kinds.items.type, parentSchema: schema13.properties.kinds.items, data: data17 };
                vErrors === null ? vErrors = [err25] : vErrors.push(err25), errors++;
              }
            }
          } else {
            const err26 = { instancePath: instancePath + "/filter/kinds", schemaPath: "#/definitions/FilterSettings/properties/kinds/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.kinds.type, parentSchema: schema13.properties.kinds, data: data16 };
            vErrors === null ? vErrors = [err26] : vErrors.push(err26), errors++;
          }
        }
        if (data13.versions !== void 0 && func0.call(data13, "versions")) {
          let data18 = data13.versions;
          if (Array.isArray(data18)) {
            if (data18.length < 1) {
              const err27 = { instancePath: instancePath + "/filter/versions", schemaPath: "#/definitions/FilterSettings/properties/versions/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema13.properties.versions, data: data18 };
              vErrors === null ? vErrors = [err27] : vErrors.push(err27), errors++;
            }
            const len8 = data18.length;
            for (let i8 = 0; i8 < len8; i8++) {
              let data19 = data18[i8];
              if (typeof data19 != "string") {
                const err28 = { instancePath: instancePath + "/filter/versions/" + i8, schemaPath: "#/definitions/FilterSettings/properties/versions/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.versions.items.type, parentSchema: schema13.properties.versions.items, data: data19 };
                vErrors === null ? vErrors = [err28] : vErrors.push(err28), errors++;
              }
            }
          } else {
            const err29 = { instancePath: instancePath + "/filter/versions", schemaPath: "#/definitions/FilterSettings/properties/versions/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.versions.type, parentSchema: schema13.properties.versions, data: data18 };
            vErrors === null ? vErrors = [err29] : vErrors.push(err29), errors++;
          }
        }
      } else {
        const err30 = { instancePath: instancePath + "/filter", schemaPath: "#/definitions/FilterSettings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.type, parentSchema: schema13, data: data13 };
        vErrors === null ? vErrors = [err30] : vErrors.push(err30), errors++;
      }
    }
    if (data.strict !== void 0 && func0.call(data, "strict")) {
      let data20 = data.strict;
      if (typeof data20 != "boolean") {
        const err31 = { instancePath: instancePath + "/strict", schemaPath: "#/properties/strict/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.strict.type, parentSchema: schema16.properties.strict, data: data20 };
        vErrors === null ? vErrors = [err31] : vErrors.push(err31), errors++;
      }
    }
    if (data.failOnWarnings !== void 0 && func0.call(data, "failOnWarnings")) {
      let data21 = data.failOnWarnings;
      if (typeof data21 != "boolean") {
        const err32 = { instancePath: instancePath + "/failOnWarnings", schemaPath: "#/properties/failOnWarnings/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.failOnWarnings.type, parentSchema: schema16.properties.failOnWarnings, data: data21 };
        vErrors === null ? vErrors = [err32] : vErrors.push(err32), errors++;
      }
    }
    if (data.render !== void 0 && func0.call(data, "render")) {
      let data22 = data.render;
      if (!(data22 === "none" || data22 === "local" || data22 === "all")) {
        const err33 = { instancePath: instancePath + "/render", schemaPath: "#/properties/render/enum", keyword: "enum", params: { allowedValues: schema16.properties.render.enum }, message: "must be equal to one of the allowed values", schema: schema16.properties.render.enum, parentSchema: schema16.properties.render, data: data22 };
        vErrors === null ? vErrors = [err33] : vErrors.push(err33), errors++;
      }
    }
    if (data.baseline !== void 0 && func0.call(data, "baseline")) {
      let data23 = data.baseline;
      if (typeof data23 != "string") {
        const err34 = { instancePath: instancePath + "/baseline", schemaPath: "#/properties/baseline/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.baseline.type, parentSchema: schema16.properties.baseline, data: data23 };
        vErrors === null ? vErrors = [err34] : vErrors.push(err34), errors++;
      }
    }
    if (data.unrendered !== void 0 && func0.call(data, "unrendered")) {
      let data24 = data.unrendered;
      if (typeof data24 != "boolean") {
        const err35 = { instancePath: instancePath + "/unrendered", schemaPath: "#/properties/unrendered/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.unrendered.type, parentSchema: schema16.properties.unrendered, data: data24 };
        vErrors === null ? vErrors = [err35] : vErrors.push(err35), errors++;
      }
    }
    if (data.allowMissingCrds !== void 0 && func0.call(data, "allowMissingCrds")) {
      let data25 = data.allowMissingCrds;
      if (typeof data25 != "boolean") {
        const err36 = { instancePath: instancePath + "/allowMissingCrds", schemaPath: "#/properties/allowMissingCrds/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.allowMissingCrds.type, parentSchema: schema16.properties.allowMissingCrds, data: data25 };
        vErrors === null ? vErrors = [err36] : vErrors.push(err36), errors++;
      }
    }
    if (data.allowEmpty !== void 0 && func0.call(data, "allowEmpty")) {
      let data26 = data.allowEmpty;
      if (typeof data26 != "boolean") {
        const err37 = { instancePath: instancePath + "/allowEmpty", schemaPath: "#/properties/allowEmpty/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.allowEmpty.type, parentSchema: schema16.properties.allowEmpty, data: data26 };
        vErrors === null ? vErrors = [err37] : vErrors.push(err37), errors++;
      }
    }
    if (data.skipUnsupportedRules !== void 0 && func0.call(data, "skipUnsupportedRules")) {
      let data27 = data.skipUnsupportedRules;
      if (typeof data27 != "boolean") {
        const err38 = { instancePath: instancePath + "/skipUnsupportedRules", schemaPath: "#/properties/skipUnsupportedRules/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.skipUnsupportedRules.type, parentSchema: schema16.properties.skipUnsupportedRules, data: data27 };
        vErrors === null ? vErrors = [err38] : vErrors.push(err38), errors++;
      }
    }
    if (data.apply !== void 0 && func0.call(data, "apply")) {
      let data28 = data.apply;
      if (!(data28 === "client" || data28 === "server")) {
        const err39 = { instancePath: instancePath + "/apply", schemaPath: "#/properties/apply/enum", keyword: "enum", params: { allowedValues: schema16.properties.apply.enum }, message: "must be equal to one of the allowed values", schema: schema16.properties.apply.enum, parentSchema: schema16.properties.apply, data: data28 };
        vErrors === null ? vErrors = [err39] : vErrors.push(err39), errors++;
      }
    }
    if (data.fieldManager !== void 0 && func0.call(data, "fieldManager")) {
      let data29 = data.fieldManager;
      if (typeof data29 != "string") {
        const err40 = { instancePath: instancePath + "/fieldManager", schemaPath: "#/properties/fieldManager/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.fieldManager.type, parentSchema: schema16.properties.fieldManager, data: data29 };
        vErrors === null ? vErrors = [err40] : vErrors.push(err40), errors++;
      }
    }
    if (data.forceConflicts !== void 0 && func0.call(data, "forceConflicts")) {
      let data30 = data.forceConflicts;
      if (typeof data30 != "boolean") {
        const err41 = { instancePath: instancePath + "/forceConflicts", schemaPath: "#/properties/forceConflicts/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.forceConflicts.type, parentSchema: schema16.properties.forceConflicts, data: data30 };
        vErrors === null ? vErrors = [err41] : vErrors.push(err41), errors++;
      }
    }
    if (data.kubernetesVersion !== void 0 && func0.call(data, "kubernetesVersion")) {
      let data31 = data.kubernetesVersion;
      if (typeof data31 != "string") {
        const err42 = { instancePath: instancePath + "/kubernetesVersion", schemaPath: "#/properties/kubernetesVersion/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.kubernetesVersion.type, parentSchema: schema16.properties.kubernetesVersion, data: data31 };
        vErrors === null ? vErrors = [err42] : vErrors.push(err42), errors++;
      }
    }
    if (data.featureGates !== void 0 && func0.call(data, "featureGates")) {
      let data32 = data.featureGates;
      if (data32 && typeof data32 == "object" && !Array.isArray(data32))
        for (const key2 of Object.keys(data32)) {
          let data33 = data32[key2];
          if (typeof data33 != "boolean") {
            const err43 = { instancePath: instancePath + "/featureGates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/featureGates/additionalProperties/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.featureGates.additionalProperties.type, parentSchema: schema16.properties.featureGates.additionalProperties, data: data33 };
            vErrors === null ? vErrors = [err43] : vErrors.push(err43), errors++;
          }
        }
      else {
        const err44 = { instancePath: instancePath + "/featureGates", schemaPath: "#/properties/featureGates/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema16.properties.featureGates.type, parentSchema: schema16.properties.featureGates, data: data32 };
        vErrors === null ? vErrors = [err44] : vErrors.push(err44), errors++;
      }
    }
    if (data.kubeconfig !== void 0 && func0.call(data, "kubeconfig")) {
      let data34 = data.kubeconfig;
      if (typeof data34 != "string") {
        const err45 = { instancePath: instancePath + "/kubeconfig", schemaPath: "#/properties/kubeconfig/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema16.properties.kubeconfig.type, parentSchema: schema16.properties.kubeconfig, data: data34 };
        vErrors === null ? vErrors = [err45] : vErrors.push(err45), errors++;
      }
    }
    if (data.cache !== void 0 && func0.call(data, "cache")) {
      let data35 = data.cache;
      if (typeof data35 != "boolean") {
        const err46 = { instancePath: instancePath + "/cache", schemaPath: "#/properties/cache/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.cache.type, parentSchema: schema16.properties.cache, data: data35 };
        vErrors === null ? vErrors = [err46] : vErrors.push(err46), errors++;
      }
    }
    if (data.format !== void 0 && func0.call(data, "format")) {
      let data36 = data.format;
      if (!(data36 === "text" || data36 === "json" || data36 === "github" || data36 === "sarif")) {
        const err47 = { instancePath: instancePath + "/format", schemaPath: "#/properties/format/enum", keyword: "enum", params: { allowedValues: schema16.properties.format.enum }, message: "must be equal to one of the allowed values", schema: schema16.properties.format.enum, parentSchema: schema16.properties.format, data: data36 };
        vErrors === null ? vErrors = [err47] : vErrors.push(err47), errors++;
      }
    }
    if (data.print !== void 0 && func0.call(data, "print")) {
      let data37 = data.print;
      if (typeof data37 != "boolean") {
        const err48 = { instancePath: instancePath + "/print", schemaPath: "#/properties/print/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema16.properties.print.type, parentSchema: schema16.properties.print, data: data37 };
        vErrors === null ? vErrors = [err48] : vErrors.push(err48), errors++;
      }
    }
  } else {
    const err49 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema16.type, parentSchema: schema16, data };
    vErrors === null ? vErrors = [err49] : vErrors.push(err49), errors++;
  }
  return validate13.errors = vErrors, errors === 0;
}
const pattern0 = new RegExp("^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$", "u"), pattern2 = new RegExp("\\{version\\}", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (Object.keys(data).length < 1) {
      const err0 = { instancePath, schemaPath: "#/minProperties", keyword: "minProperties", params: { limit: 1 }, message: "must NOT have fewer than 1 properties", schema: 1, parentSchema: schema11, data };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (const key0 of Object.keys(data))
      if (!(key0 === "$schema" || key0 === "targets" || key0 === "validate" || key0 === "catalog")) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema11, data };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.$schema !== void 0 && func0.call(data, "$schema")) {
      let data0 = data.$schema;
      if (typeof data0 != "string") {
        const err2 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.$schema.type, parentSchema: schema11.properties.$schema, data: data0 };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
    }
    if (data.targets !== void 0 && func0.call(data, "targets")) {
      let data1 = data.targets;
      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
        if (Object.keys(data1).length < 1) {
          const err3 = { instancePath: instancePath + "/targets", schemaPath: "#/properties/targets/minProperties", keyword: "minProperties", params: { limit: 1 }, message: "must NOT have fewer than 1 properties", schema: 1, parentSchema: schema11.properties.targets, data: data1 };
          vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
        }
        for (const key1 of Object.keys(data1))
          validate11(data1[key1], { instancePath: instancePath + "/targets/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data1, parentDataProperty: key1, rootData }) || (vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors), errors = vErrors.length);
      } else {
        const err4 = { instancePath: instancePath + "/targets", schemaPath: "#/properties/targets/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.targets.type, parentSchema: schema11.properties.targets, data: data1 };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.validate !== void 0 && func0.call(data, "validate") && (validate13(data.validate, { instancePath: instancePath + "/validate", parentData: data, parentDataProperty: "validate", rootData }) || (vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors), errors = vErrors.length)), data.catalog !== void 0 && func0.call(data, "catalog")) {
      let data4 = data.catalog;
      if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
        if (Object.keys(data4).length < 1) {
          const err5 = { instancePath: instancePath + "/catalog", schemaPath: "#/properties/catalog/minProperties", keyword: "minProperties", params: { limit: 1 }, message: "must NOT have fewer than 1 properties", schema: 1, parentSchema: schema11.properties.catalog, data: data4 };
          vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
        }
        for (const key2 of Object.keys(data4)) {
          let data5 = data4[key2];
          if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
            for (const key3 of Object.keys(data5))
              if (!(key3 === "version" || key3 === "latest" || key3 === "repository" || key3 === "tag" || key3 === "crds" || key3 === "kinds" || key3 === "charts")) {
                const err6 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/ProjectSettings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema18, data: data5 };
                vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
              }
            if (data5.version !== void 0 && func0.call(data5, "version")) {
              let data6 = data5.version;
              if (typeof data6 == "string") {
                if (!pattern0.test(data6)) {
                  const err7 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/version", schemaPath: "#/definitions/ProjectSettings/properties/version/pattern", keyword: "pattern", params: { pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, message: 'must match pattern "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$"', schema: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$", parentSchema: schema18.properties.version, data: data6 };
                  vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
                }
              } else {
                const err8 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/version", schemaPath: "#/definitions/ProjectSettings/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.version.type, parentSchema: schema18.properties.version, data: data6 };
                vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
              }
            }
            if (data5.latest !== void 0 && func0.call(data5, "latest")) {
              let data7 = data5.latest;
              if (typeof data7 == "string") {
                if (!pattern0.test(data7)) {
                  const err9 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/latest", schemaPath: "#/definitions/ProjectSettings/properties/latest/pattern", keyword: "pattern", params: { pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, message: 'must match pattern "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$"', schema: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$", parentSchema: schema18.properties.latest, data: data7 };
                  vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
                }
              } else {
                const err10 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/latest", schemaPath: "#/definitions/ProjectSettings/properties/latest/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.latest.type, parentSchema: schema18.properties.latest, data: data7 };
                vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
              }
            }
            if (data5.repository !== void 0 && func0.call(data5, "repository")) {
              let data8 = data5.repository;
              if (typeof data8 != "string") {
                const err11 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/repository", schemaPath: "#/definitions/ProjectSettings/properties/repository/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.repository.type, parentSchema: schema18.properties.repository, data: data8 };
                vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
              }
            }
            if (data5.tag !== void 0 && func0.call(data5, "tag")) {
              let data9 = data5.tag;
              if (typeof data9 == "string") {
                if (!pattern2.test(data9)) {
                  const err12 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag", schemaPath: "#/definitions/ProjectSettings/properties/tag/pattern", keyword: "pattern", params: { pattern: "\\{version\\}" }, message: 'must match pattern "\\{version\\}"', schema: "\\{version\\}", parentSchema: schema18.properties.tag, data: data9 };
                  vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
                }
              } else {
                const err13 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/tag", schemaPath: "#/definitions/ProjectSettings/properties/tag/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.tag.type, parentSchema: schema18.properties.tag, data: data9 };
                vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
              }
            }
            if (data5.crds !== void 0 && func0.call(data5, "crds")) {
              let data10 = data5.crds;
              if (Array.isArray(data10)) {
                if (data10.length < 1) {
                  const err14 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds", schemaPath: "#/definitions/ProjectSettings/properties/crds/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema18.properties.crds, data: data10 };
                  vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
                }
                const len0 = data10.length;
                for (let i0 = 0; i0 < len0; i0++) {
                  let data11 = data10[i0];
                  if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
                    if (data11.paths === void 0 || !func0.call(data11, "paths")) {
                      const err15 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0, schemaPath: "#/definitions/ProjectSettings/properties/crds/items/required", keyword: "required", params: { missingProperty: "paths" }, message: "must have required property 'paths'", schema: schema18.properties.crds.items.required, parentSchema: schema18.properties.crds.items, data: data11 };
                      vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
                    }
                    for (const key4 of Object.keys(data11))
                      if (!(key4 === "since" || key4 === "paths" || key4 === "format")) {
                        const err16 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0, schemaPath: "#/definitions/ProjectSettings/properties/crds/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema18.properties.crds.items, data: data11 };
                        vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
                      }
                    if (data11.since !== void 0 && func0.call(data11, "since")) {
                      let data12 = data11.since;
                      if (typeof data12 == "string") {
                        if (!pattern0.test(data12)) {
                          const err17 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/since", schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/since/pattern", keyword: "pattern", params: { pattern: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$" }, message: 'must match pattern "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$"', schema: "^v?[0-9]+\\.[0-9]+\\.[0-9]+([-+][\\w.+-]+)?$", parentSchema: schema18.properties.crds.items.properties.since, data: data12 };
                          vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
                        }
                      } else {
                        const err18 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/since", schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/since/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.crds.items.properties.since.type, parentSchema: schema18.properties.crds.items.properties.since, data: data12 };
                        vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
                      }
                    }
                    if (data11.paths !== void 0 && func0.call(data11, "paths")) {
                      let data13 = data11.paths;
                      if (Array.isArray(data13)) {
                        if (data13.length < 1) {
                          const err19 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/paths", schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/paths/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema18.properties.crds.items.properties.paths, data: data13 };
                          vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
                        }
                        const len1 = data13.length;
                        for (let i1 = 0; i1 < len1; i1++) {
                          let data14 = data13[i1];
                          if (typeof data14 != "string") {
                            const err20 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/paths/" + i1, schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/paths/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.crds.items.properties.paths.items.type, parentSchema: schema18.properties.crds.items.properties.paths.items, data: data14 };
                            vErrors === null ? vErrors = [err20] : vErrors.push(err20), errors++;
                          }
                        }
                      } else {
                        const err21 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/paths", schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema18.properties.crds.items.properties.paths.type, parentSchema: schema18.properties.crds.items.properties.paths, data: data13 };
                        vErrors === null ? vErrors = [err21] : vErrors.push(err21), errors++;
                      }
                    }
                    if (data11.format !== void 0 && func0.call(data11, "format")) {
                      let data15 = data11.format;
                      if (!(data15 === "plain" || data15 === "helm" || data15 === "kustomize")) {
                        const err22 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0 + "/format", schemaPath: "#/definitions/ProjectSettings/properties/crds/items/properties/format/enum", keyword: "enum", params: { allowedValues: schema18.properties.crds.items.properties.format.enum }, message: "must be equal to one of the allowed values", schema: schema18.properties.crds.items.properties.format.enum, parentSchema: schema18.properties.crds.items.properties.format, data: data15 };
                        vErrors === null ? vErrors = [err22] : vErrors.push(err22), errors++;
                      }
                    }
                  } else {
                    const err23 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds/" + i0, schemaPath: "#/definitions/ProjectSettings/properties/crds/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema18.properties.crds.items.type, parentSchema: schema18.properties.crds.items, data: data11 };
                    vErrors === null ? vErrors = [err23] : vErrors.push(err23), errors++;
                  }
                }
              } else {
                const err24 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/crds", schemaPath: "#/definitions/ProjectSettings/properties/crds/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema18.properties.crds.type, parentSchema: schema18.properties.crds, data: data10 };
                vErrors === null ? vErrors = [err24] : vErrors.push(err24), errors++;
              }
            }
            if (data5.kinds !== void 0 && func0.call(data5, "kinds")) {
              let data16 = data5.kinds;
              if (data16 && typeof data16 == "object" && !Array.isArray(data16))
                for (const key5 of Object.keys(data16)) {
                  let data17 = data16[key5];
                  if (Array.isArray(data17)) {
                    if (data17.length < 1) {
                      const err25 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/kinds/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/ProjectSettings/properties/kinds/additionalProperties/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema18.properties.kinds.additionalProperties, data: data17 };
                      vErrors === null ? vErrors = [err25] : vErrors.push(err25), errors++;
                    }
                    const len2 = data17.length;
                    for (let i2 = 0; i2 < len2; i2++) {
                      let data18 = data17[i2];
                      if (typeof data18 != "string") {
                        const err26 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/kinds/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/definitions/ProjectSettings/properties/kinds/additionalProperties/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.kinds.additionalProperties.items.type, parentSchema: schema18.properties.kinds.additionalProperties.items, data: data18 };
                        vErrors === null ? vErrors = [err26] : vErrors.push(err26), errors++;
                      }
                    }
                  } else {
                    const err27 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/kinds/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/ProjectSettings/properties/kinds/additionalProperties/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema18.properties.kinds.additionalProperties.type, parentSchema: schema18.properties.kinds.additionalProperties, data: data17 };
                    vErrors === null ? vErrors = [err27] : vErrors.push(err27), errors++;
                  }
                }
              else {
                const err28 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/kinds", schemaPath: "#/definitions/ProjectSettings/properties/kinds/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema18.properties.kinds.type, parentSchema: schema18.properties.kinds, data: data16 };
                vErrors === null ? vErrors = [err28] : vErrors.push(err28), errors++;
              }
            }
            if (data5.charts !== void 0 && func0.call(data5, "charts")) {
              let data19 = data5.charts;
              if (Array.isArray(data19)) {
                const len3 = data19.length;
                for (let i3 = 0; i3 < len3; i3++) {
                  let data20 = data19[i3];
                  if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                    if (data20.name === void 0 || !func0.call(data20, "name")) {
                      const err29 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3, schemaPath: "#/definitions/ProjectSettings/properties/charts/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'", schema: schema18.properties.charts.items.required, parentSchema: schema18.properties.charts.items, data: data20 };
                      vErrors === null ? vErrors = [err29] : vErrors.push(err29), errors++;
                    }
                    for (const key6 of Object.keys(data20))
                      if (!(key6 === "name" || key6 === "publisher" || key6 === "appVersion")) {
                        const err30 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3, schemaPath: "#/definitions/ProjectSettings/properties/charts/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema18.properties.charts.items, data: data20 };
                        vErrors === null ? vErrors = [err30] : vErrors.push(err30), errors++;
                      }
                    if (data20.name !== void 0 && func0.call(data20, "name")) {
                      let data21 = data20.name;
                      if (typeof data21 != "string") {
                        const err31 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/name", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.charts.items.properties.name.type, parentSchema: schema18.properties.charts.items.properties.name, data: data21 };
                        vErrors === null ? vErrors = [err31] : vErrors.push(err31), errors++;
                      }
                    }
                    if (data20.publisher !== void 0 && func0.call(data20, "publisher")) {
                      let data22 = data20.publisher;
                      if (typeof data22 != "string") {
                        const err32 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/publisher", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/publisher/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.charts.items.properties.publisher.type, parentSchema: schema18.properties.charts.items.properties.publisher, data: data22 };
                        vErrors === null ? vErrors = [err32] : vErrors.push(err32), errors++;
                      }
                    }
                    if (data20.appVersion !== void 0 && func0.call(data20, "appVersion")) {
                      let data23 = data20.appVersion;
                      if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
                        if (data23.tag === void 0 || !func0.call(data23, "tag")) {
                          const err33 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/required", keyword: "required", params: { missingProperty: "tag" }, message: "must have required property 'tag'", schema: schema18.properties.charts.items.properties.appVersion.required, parentSchema: schema18.properties.charts.items.properties.appVersion, data: data23 };
                          vErrors === null ? vErrors = [err33] : vErrors.push(err33), errors++;
                        }
                        if (data23.path === void 0 || !func0.call(data23, "path")) {
                          const err34 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema18.properties.charts.items.properties.appVersion.required, parentSchema: schema18.properties.charts.items.properties.appVersion, data: data23 };
                          vErrors === null ? vErrors = [err34] : vErrors.push(err34), errors++;
                        }
                        for (const key7 of Object.keys(data23))
                          if (!(key7 === "repository" || key7 === "tag" || key7 === "path")) {
                            const err35 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: !1, parentSchema: schema18.properties.charts.items.properties.appVersion, data: data23 };
                            vErrors === null ? vErrors = [err35] : vErrors.push(err35), errors++;
                          }
                        if (data23.repository !== void 0 && func0.call(data23, "repository")) {
                          let data24 = data23.repository;
                          if (typeof data24 != "string") {
                            const err36 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion/repository", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/properties/repository/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.charts.items.properties.appVersion.properties.repository.type, parentSchema: schema18.properties.charts.items.properties.appVersion.properties.repository, data: data24 };
                            vErrors === null ? vErrors = [err36] : vErrors.push(err36), errors++;
                          }
                        }
                        if (data23.tag !== void 0 && func0.call(data23, "tag")) {
                          let data25 = data23.tag;
                          if (typeof data25 == "string") {
                            if (!pattern2.test(data25)) {
                              const err37 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion/tag", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/properties/tag/pattern", keyword: "pattern", params: { pattern: "\\{version\\}" }, message: 'must match pattern "\\{version\\}"', schema: "\\{version\\}", parentSchema: schema18.properties.charts.items.properties.appVersion.properties.tag, data: data25 };
                              vErrors === null ? vErrors = [err37] : vErrors.push(err37), errors++;
                            }
                          } else {
                            const err38 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion/tag", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/properties/tag/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.charts.items.properties.appVersion.properties.tag.type, parentSchema: schema18.properties.charts.items.properties.appVersion.properties.tag, data: data25 };
                            vErrors === null ? vErrors = [err38] : vErrors.push(err38), errors++;
                          }
                        }
                        if (data23.path !== void 0 && func0.call(data23, "path")) {
                          let data26 = data23.path;
                          if (typeof data26 != "string") {
                            const err39 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion/path", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema18.properties.charts.items.properties.appVersion.properties.path.type, parentSchema: schema18.properties.charts.items.properties.appVersion.properties.path, data: data26 };
                            vErrors === null ? vErrors = [err39] : vErrors.push(err39), errors++;
                          }
                        }
                      } else {
                        const err40 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3 + "/appVersion", schemaPath: "#/definitions/ProjectSettings/properties/charts/items/properties/appVersion/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema18.properties.charts.items.properties.appVersion.type, parentSchema: schema18.properties.charts.items.properties.appVersion, data: data23 };
                        vErrors === null ? vErrors = [err40] : vErrors.push(err40), errors++;
                      }
                    }
                  } else {
                    const err41 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts/" + i3, schemaPath: "#/definitions/ProjectSettings/properties/charts/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema18.properties.charts.items.type, parentSchema: schema18.properties.charts.items, data: data20 };
                    vErrors === null ? vErrors = [err41] : vErrors.push(err41), errors++;
                  }
                }
              } else {
                const err42 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/charts", schemaPath: "#/definitions/ProjectSettings/properties/charts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema18.properties.charts.type, parentSchema: schema18.properties.charts, data: data19 };
                vErrors === null ? vErrors = [err42] : vErrors.push(err42), errors++;
              }
            }
          } else {
            const err43 = { instancePath: instancePath + "/catalog/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/definitions/ProjectSettings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema18.type, parentSchema: schema18, data: data5 };
            vErrors === null ? vErrors = [err43] : vErrors.push(err43), errors++;
          }
        }
      } else {
        const err44 = { instancePath: instancePath + "/catalog", schemaPath: "#/properties/catalog/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.catalog.type, parentSchema: schema11.properties.catalog, data: data4 };
        vErrors === null ? vErrors = [err44] : vErrors.push(err44), errors++;
      }
    }
  } else {
    const err45 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    vErrors === null ? vErrors = [err45] : vErrors.push(err45), errors++;
  }
  return validate10.errors = vErrors, errors === 0;
}
export {
  stdin_default as default,
  validate
};
