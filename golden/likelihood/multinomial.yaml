version: 1
goldens:
  - id: likelihood.multinomial.two-levels
    provenance: oracle
    result: {nll: 2.3583735029159913}
    mistakes:
      first-response-level-reference: {result: {nll: 4.958373502915991}}
      multinomial-mean: {result: {nll: 0.5895933757289978}}
      multinomial-sign: {result: {nll: 8.358373502915992}}
      reference-not-summed: {result: {nll: 0.4}}
  - id: likelihood.multinomial.three-levels
    provenance: oracle
    result: {nll: 6.522804731748115}
    mistakes:
      first-response-level-reference: {result: {nll: 8.022804731748115}}
      multinomial-mean: {result: {nll: 1.304560946349623}}
      multinomial-sign: {result: {nll: 9.322804731748114}}
      reference-not-summed: {result: {nll: 5.041316554307193}}
  - id: likelihood.multinomial.one-row
    provenance: oracle
    result: {nll: 2.354147350272163}
    mistakes:
      first-response-level-reference: {result: {nll: 0.654147350272163}}
      multinomial-sign: {result: {nll: -0.44585264972783695}}
      reference-not-summed: {result: {nll: 1.8677860293862658}}
  - id: likelihood.multinomial.last-level
    provenance: oracle
    result: {nll: 3.2356246595270473}
    mistakes:
      first-response-level-reference: {result: {nll: 2.6356246595270476}}
      multinomial-mean: {result: {nll: 1.6178123297635236}}
      reference-not-summed: {result: {nll: 2.7549062814627154}}
  - id: likelihood.multinomial.given-order
    provenance: oracle
    result: {nll: 7.991933290923626}
    mistakes:
      first-response-level-reference: {result: {nll: 5.291933290923626}}
      multinomial-mean: {result: {nll: 1.9979833227309065}}
      multinomial-sign: {result: {nll: 4.591933290923627}}
      reference-not-summed: {result: {nll: 6.728301301907241}}
  - id: likelihood.multinomial.unseen-levels
    provenance: oracle
    result: {nll: 5.795071284024668}
    mistakes:
      first-response-level-reference: {result: {nll: 4.495071284024668}}
      multinomial-mean: {result: {nll: 1.9316904280082228}}
      multinomial-sign: {result: {nll: 6.795071284024668}}
      reference-not-summed: {result: {nll: 5.4000278449136125}}
  - id: likelihood.multinomial.zero-log-odds
    provenance: oracle
    result: {nll: 4.394449154672439}
    mistakes:
      multinomial-mean: {result: {nll: 1.0986122886681098}}
      reference-not-summed: {result: {nll: 2.772588722239781}}
  - id: likelihood.multinomial.extreme
    provenance: oracle
    result: {nll: 2400.0}
    mistakes:
      clipped-probabilities: {result: {nll: 69.07755278982137}}
      log-sum-overflow: {result: {nll: "inf"}}
      multinomial-mean: {result: {nll: 800.0}}
    constants:
      clipped-probabilities: [{result: {nll: 13.815510557964274}}, {result: {nll: 27.631021115928547}}, {result: {nll: 41.44653167389282}}, {result: {nll: 55.262042231857095}}, {result: {nll: 69.07755278982137}}, {result: {nll: 82.89306334778564}}, {result: {nll: 184.20680743952366}}, {result: {nll: 1418.3924172843322}}]
  - id: likelihood.multinomial.very-negative
    provenance: oracle
    result: {nll: 900.0}
    mistakes:
      clipped-probabilities: {result: {nll: 34.538776394910684}}
      first-response-level-reference: {result: {nll: 1000.0}}
      multinomial-mean: {result: {nll: 450.0}}
      multinomial-sign: {result: {nll: -900.0}}
      reference-not-summed: {result: {nll: -650.0}}
    constants:
      clipped-probabilities: [{result: {nll: 6.907755278982137}}, {result: {nll: 13.815510557964274}}, {result: {nll: 20.72326583694641}}, {result: {nll: 27.631021115928547}}, {result: {nll: 34.538776394910684}}, {result: {nll: 41.44653167389282}}, {result: {nll: 92.10340371976183}}, {result: {nll: 709.1962086421661}}]
  - id: likelihood.multinomial.confidently-wrong
    provenance: oracle
    result: {nll: 45.47407698418011}
    mistakes:
      clipped-probabilities: {result: {nll: 35.01285337909079}}
      first-response-level-reference: {result: {nll: 0.9740769841801067}}
      multinomial-mean: {result: {nll: 22.737038492090054}}
      multinomial-sign: {result: {nll: 46.47407698418011}}
      reference-not-summed: {result: {nll: 45.0}}
    constants:
      clipped-probabilities: [{result: {nll: 7.381832263162243}}, {result: {nll: 14.28958754214438}}, {result: {nll: 21.19734282112652}}, {result: {nll: 28.105098100108656}}, {result: {nll: 35.01285337909079}}, {result: {nll: 41.92060865807293}}, null, null]
  - id: likelihood.multinomial.missing
    provenance: oracle
    result: {nll: 4.2530864601348926}
    mistakes:
      first-response-level-reference: {result: {nll: 3.5530864601348924}}
      missing-actual-as-zero: {result: {nll: 8.922804731748116}}
      multinomial-mean: {result: {nll: 1.4176954867116307}}
      multinomial-sign: {result: {nll: 6.2530864601348926}}
      reference-not-summed: {result: {nll: 3.6053796212089875}}
  - id: likelihood.multinomial.all-missing
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      missing-actual-as-zero: {result: {nll: 0.44018969856119533}}
  - id: likelihood.multinomial.no-rows
    provenance: oracle
    result: {nll: 0.0}
  - id: likelihood.multinomial.unknown-label
    provenance: oracle
    error: unknown_level
  - id: likelihood.multinomial.k-log-odds
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.multinomial.few-log-odds
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.multinomial.row-count
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.multinomial.one-level
    provenance: oracle
    error: invalid_argument
  - id: likelihood.multinomial.repeated-level
    provenance: oracle
    error: invalid_argument
  - id: likelihood.multinomial.penguins
    provenance: oracle
    result: {nll: 1.3077015020687015}
    mistakes:
      first-response-level-reference: {result: {nll: 12.207701502068701}}
      multinomial-mean: {result: {nll: 0.26154030041374027}}
      multinomial-sign: {result: {nll: 21.1077015020687}}
      reference-not-summed: {result: {nll: -0.3649005231781315}}
