extends: stylelint-config-standard
rules:
  # The pictures' exporter reads its colours from a style sheet, as six digits.
  color-hex-length: long
  # It compares only the last part of selectors, so it objects to lists that share no element.
  no-descending-specificity: null
  # Safari has this property under no other name.
  property-no-vendor-prefix: [true, { ignoreProperties: [-webkit-user-select] }]
