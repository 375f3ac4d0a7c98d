{{ include "widget" . }}
