# The levels of a column and their order.
version: 1
cases:
  - id: design.levels.sorted
    clauses: [DESIGN-LEVELS]
    catches: levels kept in order of first appearance, or of frequency
    op: design.levels
    args: {values: ["pear", "apple", "pear", "fig", "pear", "apple"]}

  - id: design.levels.missing
    clauses: [DESIGN-LEVELS]
    catches: a missing cell counted as a level
    op: design.levels
    args: {values: ["b", null, "a", null, "b"]}

  - id: design.levels.numerals
    clauses: [DESIGN-LEVELS]
    catches: whole numbers sorted as text, which puts 10 before 9
    op: design.levels
    args: {values: ["10", "9", "-2", "100", "2.5", "9", "-11"]}

  - id: design.levels.numeral-forms
    clauses: [DESIGN-LEVELS]
    catches: a numeral with a sign, a bare dot or an exponent that is refused or respelt
    op: design.levels
    args: {values: ["1e2", "+7", ".5", "3.", "-4E-1", "20", "1.5e+1"]}

  - id: design.levels.numerals-with-missing
    clauses: [DESIGN-LEVELS]
    catches: a missing cell that turns the numeric order off
    op: design.levels
    args: {values: ["12", null, "3", "101"]}

  - id: design.levels.one-word
    clauses: [DESIGN-LEVELS]
    catches: a word lost or refused among numerals
    op: design.levels
    args: {values: ["10", "9", "x", "2"]}

  - id: design.levels.equal-values
    clauses: [DESIGN-LEVELS]
    catches: labels of equal value merged
    op: design.levels
    args: {values: ["1.0", "1e0", "01", "1", "+1", "0.5"]}

  - id: design.levels.letter-case
    clauses: [DESIGN-LEVELS]
    catches: labels merged across letter case
    op: design.levels
    args: {values: ["b", "A", "a", "B", "_", "Z"]}

  - id: design.levels.inf-is-a-word
    clauses: [DESIGN-LEVELS]
    catches: the label inf refused, or returned as a number
    op: design.levels
    args: {values: ["10", "inf", "9"]}

  - id: design.levels.hex-is-a-word
    clauses: [DESIGN-LEVELS]
    catches: the label 0x20 respelt as a decimal
    op: design.levels
    args: {values: ["9", "0x20", "10"]}

  - id: design.levels.space-is-not-trimmed
    clauses: [DESIGN-LEVELS]
    catches: labels trimmed before they are compared
    op: design.levels
    args: {values: ["9", " 30", "10", "30"]}

  - id: design.levels.numeral-prefix
    clauses: [DESIGN-LEVELS]
    catches: a label cut down to the numeral that starts it
    op: design.levels
    args: {values: ["9kg", "10kg", "100"]}

  - id: design.levels.trailing-newline
    clauses: [DESIGN-LEVELS]
    catches: a final line break dropped from a label
    op: design.levels
    args: {values: ["9", "10\n"]}

  - id: design.levels.lone-dot
    clauses: [DESIGN-LEVELS]
    catches: a lone dot read as a missing cell
    op: design.levels
    args: {values: ["10", ".", "9"]}

  - id: design.levels.other-digits
    clauses: [DESIGN-LEVELS]
    catches: a digit outside ASCII respelt
    op: design.levels
    args: {values: ["10", "٣", "9"]}

  - id: design.levels.code-points
    clauses: [DESIGN-LEVELS]
    catches: labels outside ASCII merged or garbled
    op: design.levels
    args: {values: ["😀", "Ａ", "é", "z", "e"]}

  - id: design.levels.words-for-missing
    clauses: [DESIGN-LEVELS]
    catches: the empty string or NA read as a missing cell
    op: design.levels
    args: {values: ["NA", "", "null", "NO", null]}

  - id: design.levels.empty-is-no-numeral
    clauses: [DESIGN-LEVELS]
    catches: the empty string read as the numeral 0
    op: design.levels
    args: {values: ["9", "", "10"]}

  - id: design.levels.value-as-double
    clauses: [DESIGN-LEVELS]
    catches: numerals merged because their doubles are equal
    precision: double
    op: design.levels
    args: {values: ["9007199254740992", "+9007199254740993", "5"]}

  - id: design.levels.all-missing
    clauses: [DESIGN-LEVELS]
    catches: an error or a null level for a column with no label
    op: design.levels
    args: {values: [null, null]}

  - id: design.levels.empty
    clauses: [DESIGN-LEVELS]
    catches: an error for a column with no cell
    op: design.levels
    args: {values: []}

  - id: design.levels.single
    clauses: [DESIGN-LEVELS]
    catches: a list of one level written as a bare string
    op: design.levels
    args: {values: ["only", "only"]}

  - id: design.levels.penguins
    clauses: [DESIGN-LEVELS]
    catches: species in order of appearance
    credit: Palmer penguins (K. Gorman and Palmer Station LTER, CC0), rows 277, 1, 153, 4, 200, 30, 300
    op: design.levels
    args: {values: ["Chinstrap", "Adelie", "Gentoo", "Adelie", "Gentoo", "Adelie", "Chinstrap"]}
