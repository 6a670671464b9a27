version: 1
goldens:
  - id: design.levels.sorted
    provenance: oracle
    result: {levels: ["apple", "fig", "pear"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["pear", "apple", "fig"]}}
  - id: design.levels.missing
    provenance: oracle
    result: {levels: ["a", "b"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["b", "a"]}}
  - id: design.levels.numerals
    provenance: oracle
    result: {levels: ["-11", "-2", "2.5", "9", "10", "100"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["10", "9", "-2", "100", "2.5", "-11"]}}
      numerals-as-text: {result: {levels: ["-11", "-2", "10", "100", "2.5", "9"]}}
  - id: design.levels.numeral-forms
    provenance: oracle
    result: {levels: ["-4E-1", ".5", "3.", "+7", "1.5e+1", "20", "1e2"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["1e2", "+7", ".5", "3.", "-4E-1", "20", "1.5e+1"]}}
      numerals-as-text: {result: {levels: ["+7", "-4E-1", ".5", "1.5e+1", "1e2", "20", "3."]}}
  - id: design.levels.numerals-with-missing
    provenance: oracle
    result: {levels: ["3", "12", "101"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["12", "3", "101"]}}
      numerals-as-text: {result: {levels: ["101", "12", "3"]}}
  - id: design.levels.one-word
    provenance: oracle
    result: {levels: ["10", "2", "9", "x"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["10", "9", "x", "2"]}}
  - id: design.levels.equal-values
    provenance: oracle
    result: {levels: ["0.5", "+1", "01", "1", "1.0", "1e0"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["1.0", "1e0", "01", "1", "+1", "0.5"]}}
      numerals-as-text: {result: {levels: ["+1", "0.5", "01", "1", "1.0", "1e0"]}}
  - id: design.levels.letter-case
    provenance: oracle
    result: {levels: ["A", "B", "Z", "_", "a", "b"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["b", "A", "a", "B", "_", "Z"]}}
  - id: design.levels.inf-is-a-word
    provenance: oracle
    result: {levels: ["10", "9", "inf"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["10", "inf", "9"]}}
  - id: design.levels.hex-is-a-word
    provenance: oracle
    result: {levels: ["0x20", "10", "9"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9", "0x20", "10"]}}
  - id: design.levels.space-is-not-trimmed
    provenance: oracle
    result: {levels: [" 30", "10", "30", "9"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9", " 30", "10", "30"]}}
  - id: design.levels.numeral-prefix
    provenance: oracle
    result: {levels: ["100", "10kg", "9kg"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9kg", "10kg", "100"]}}
  - id: design.levels.trailing-newline
    provenance: oracle
    result: {levels: ["10\n", "9"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9", "10\n"]}}
  - id: design.levels.lone-dot
    provenance: oracle
    result: {levels: [".", "10", "9"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["10", ".", "9"]}}
  - id: design.levels.other-digits
    provenance: oracle
    result: {levels: ["10", "9", "٣"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["10", "٣", "9"]}}
  - id: design.levels.code-points
    provenance: oracle
    result: {levels: ["e", "z", "é", "Ａ", "\U0001F600"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["\U0001F600", "Ａ", "é", "z", "e"]}}
  - id: design.levels.words-for-missing
    provenance: oracle
    result: {levels: ["", "NA", "NO", "null"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["NA", "", "null", "NO"]}}
  - id: design.levels.empty-is-no-numeral
    provenance: oracle
    result: {levels: ["", "10", "9"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9", "", "10"]}}
  - id: design.levels.value-as-double
    provenance: oracle
    result: {levels: ["5", "+9007199254740993", "9007199254740992"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["9007199254740992", "+9007199254740993", "5"]}}
      numerals-as-text: {result: {levels: ["+9007199254740993", "5", "9007199254740992"]}}
  - id: design.levels.all-missing
    provenance: oracle
    result: {levels: []}
  - id: design.levels.empty
    provenance: oracle
    result: {levels: []}
  - id: design.levels.single
    provenance: oracle
    result: {levels: ["only"]}
  - id: design.levels.penguins
    provenance: oracle
    result: {levels: ["Adelie", "Chinstrap", "Gentoo"]}
    mistakes:
      levels-by-appearance: {result: {levels: ["Chinstrap", "Adelie", "Gentoo"]}}
