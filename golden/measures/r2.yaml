version: 1
goldens:
  - id: measures.r2.continuous
    provenance: oracle
    result: {generalized_r2: 0.7134952031398099, entropy_r2: 0.3456221198156682}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.7134952031398099, entropy_r2: 0.6543778801843317}}
      entropy-categorical-only: {result: {generalized_r2: 0.7134952031398099, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.4647385714810098, entropy_r2: 0.3456221198156682}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.733197767633262, entropy_r2: 0.3456221198156682}}
  - id: measures.r2.continuous-worse-than-null
    provenance: oracle
    result: {generalized_r2: -2.6172507852299365, entropy_r2: -0.17307692307692307}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: -2.6172507852299365, entropy_r2: 1.1730769230769231}}
      entropy-categorical-only: {result: {generalized_r2: -2.6172507852299365, entropy_r2: null}}
      r2-floored: {result: {generalized_r2: 0.0, entropy_r2: -0.17307692307692307}}
      r2-no-two: {result: {generalized_r2: -0.9019071442186489, entropy_r2: -0.17307692307692307}}
      r2-rescaled-continuous: {result: {generalized_r2: -2.6188064493023546, entropy_r2: -0.17307692307692307}}
  - id: measures.r2.continuous-fractional-n
    provenance: oracle
    result: {generalized_r2: 0.6321205588285577, entropy_r2: 0.3846153846153846}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.6321205588285577, entropy_r2: 0.6153846153846154}}
      entropy-categorical-only: {result: {generalized_r2: 0.6321205588285577, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.3934693402873666, entropy_r2: 0.3846153846153846}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.682837330719413, entropy_r2: 0.3846153846153846}}
  - id: measures.r2.continuous-large-n
    provenance: oracle
    result: {generalized_r2: 0.5196946989102006, entropy_r2: 0.21153846153846154}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.5196946989102006, entropy_r2: 0.7884615384615384}}
      entropy-categorical-only: {result: {generalized_r2: 0.5196946989102006, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.3069593799135585, entropy_r2: 0.21153846153846154}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.5364429450229173, entropy_r2: 0.21153846153846154}}
  - id: measures.r2.continuous-overflow
    provenance: oracle
    result: {generalized_r2: "-inf", entropy_r2: -199.0}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: "-inf", entropy_r2: 200.0}}
      entropy-categorical-only: {result: {generalized_r2: "-inf", entropy_r2: null}}
      r2-floored: {result: {generalized_r2: 0.0, entropy_r2: -199.0}}
  - id: measures.r2.negative-likelihoods
    provenance: oracle
    result: {generalized_r2: 0.8401202539203061, entropy_r2: -0.39285714285714285}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.8401202539203061, entropy_r2: 1.3928571428571428}}
      entropy-categorical-only: {result: {generalized_r2: 0.8401202539203061, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.6001503456551527, entropy_r2: -0.39285714285714285}}
      r2-rescaled-continuous: {result: {generalized_r2: -0.007975117878342174, entropy_r2: -0.39285714285714285}}
  - id: measures.r2.opposite-signs
    provenance: oracle
    result: {generalized_r2: 0.8111243971624381, entropy_r2: 1.6666666666666667}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.8111243971624381, entropy_r2: -0.6666666666666666}}
      entropy-categorical-only: {result: {generalized_r2: 0.8111243971624381, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.5654017914929218, entropy_r2: 1.6666666666666667}}
      r2-rescaled-continuous: {result: {generalized_r2: 1.2831799026844015, entropy_r2: 1.6666666666666667}}
  - id: measures.r2.continuous-zero-nll
    provenance: oracle
    result: {generalized_r2: 0.6321205588285577, entropy_r2: 1.0}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.6321205588285577, entropy_r2: 0.0}}
      entropy-categorical-only: {result: {generalized_r2: 0.6321205588285577, entropy_r2: null}}
      r2-no-two: {result: {generalized_r2: 0.3934693402873666, entropy_r2: 1.0}}
      r2-rescaled-continuous: {result: {generalized_r2: 1.0, entropy_r2: 1.0}}
  - id: measures.r2.categorical
    provenance: oracle
    result: {generalized_r2: 0.5040795036645581, entropy_r2: 0.3456221198156682}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.5040795036645581, entropy_r2: 0.6543778801843317}}
      r2-cox-snell: {result: {generalized_r2: 0.37421599039540887, entropy_r2: 0.3456221198156682}}
  - id: measures.r2.categorical-worse-than-null
    provenance: oracle
    result: {generalized_r2: -1.3818379938027905, entropy_r2: -0.5573770491803279}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: -1.3818379938027905, entropy_r2: 1.557377049180328}}
      r2-cox-snell: {result: {generalized_r2: -0.9738777322304477, entropy_r2: -0.5573770491803279}}
  - id: measures.r2.categorical-perfect
    provenance: oracle
    result: {generalized_r2: 1.0, entropy_r2: 1.0}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 1.0, entropy_r2: 0.0}}
      r2-cox-snell: {result: {generalized_r2: 0.7047698330759857, entropy_r2: 1.0}}
  - id: measures.r2.categorical-rare-level
    provenance: oracle
    result: {generalized_r2: 0.62500000140625, entropy_r2: 0.625}
    mistakes:
      entropy-as-ratio: {result: {generalized_r2: 0.62500000140625, entropy_r2: 0.375}}
      r2-cox-snell: {result: {generalized_r2: 7.499999971875e-09, entropy_r2: 0.625}}
  - id: measures.r2.no-rows
    provenance: oracle
    error: no_data
  - id: measures.r2.negative-n
    provenance: oracle
    error: invalid_argument
  - id: measures.r2.unknown-type
    provenance: oracle
    error: invalid_argument
  - id: measures.r2.negative-categorical-nll
    provenance: oracle
    error: invalid_argument
  - id: measures.r2.negative-categorical-null
    provenance: oracle
    error: invalid_argument
  - id: measures.r-square.signed
    provenance: oracle
    result: {generalized_r2: 0.8281311734492295}
    mistakes:
      gaussian-sign: {result: {generalized_r2: -4.8183908045976995}}
      gaussian-unit-variance: {result: {generalized_r2: 0.9999920122384989}}
      null-n-minus-1: {result: {generalized_r2: 0.8320631529673097}}
      r2-no-two: {result: {generalized_r2: 0.5854293467323447}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.8315662969597204}}
  - id: measures.r-square.biased
    provenance: oracle
    result: {generalized_r2: -0.8690476190476191}
    mistakes:
      gaussian-sign: {result: {generalized_r2: 0.46496815286624205}}
      gaussian-unit-variance: {result: {generalized_r2: -94.82273747708687}}
      null-n-minus-1: {result: {generalized_r2: -0.7999284858926377}}
      r2-floored: {result: {generalized_r2: 0.0}}
      r2-no-two: {result: {generalized_r2: -0.36713116380529454}}
      r2-rescaled-continuous: {result: {generalized_r2: -0.8788488479972536}}
  - id: measures.r-square.unit-one
    provenance: oracle
    result: {generalized_r2: 0.855}
    mistakes:
      gaussian-sign: {result: {generalized_r2: -5.896551724137932}}
      gaussian-unit-variance: {result: {generalized_r2: 0.4344745613004629}}
      null-n-minus-1: {result: {generalized_r2: 0.8650907989083447}}
      r2-no-two: {result: {generalized_r2: 0.6192113447068046}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.9373198817404469}}
  - id: measures.r-square.unit-thousandth
    provenance: oracle
    result: {generalized_r2: 0.8550000000000001}
    mistakes:
      gaussian-sign: {result: {generalized_r2: -5.896551724137935}}
      gaussian-unit-variance: {result: {generalized_r2: 5.69999837550031e-07}}
      null-n-minus-1: {result: {generalized_r2: 0.8650907989083447}}
      r2-no-two: {result: {generalized_r2: 0.6192113447068047}}
      r2-rescaled-continuous: {result: {generalized_r2: -9.735407864242149e-06}}
    constants:
      sse-floored: [{result: {generalized_r2: 0.0}}, {result: {generalized_r2: 0.5}}, null, null, null, null, null, null]
  - id: measures.r-square.missing
    provenance: oracle
    result: {generalized_r2: 0.6530612244897959}
    mistakes:
      gaussian-sign: {result: {generalized_r2: -1.8823529411764706}}
      gaussian-unit-variance: {result: {generalized_r2: 0.9951720500061686}}
      missing-actual-as-zero: {result: {generalized_r2: -54.109207708779444}}
      null-n-minus-1: {result: {generalized_r2: 0.6772052894358704}}
      r2-no-two: {result: {generalized_r2: 0.41098491062604847}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.6577770697898065}}
  - id: measures.r-square.frequencies
    provenance: oracle
    result: {generalized_r2: 0.8990005505113552}
    mistakes:
      frequencies-ignored: {result: {generalized_r2: 0.8281311734492295}}
      frequencies-truncated: {result: {generalized_r2: 0.9032543301489329}}
      gaussian-sign: {result: {generalized_r2: -8.901044065714721}}
      gaussian-unit-variance: {result: {generalized_r2: 0.9999989012108698}}
      mean-unweighted: {result: {generalized_r2: 0.903724432807677}}
      null-n-minus-1: {result: {generalized_r2: 0.9003257732622446}}
      r2-no-two: {result: {generalized_r2: 0.6821958944748435}}
      r2-rescaled-continuous: {result: {generalized_r2: 0.9024624898304595}}
  - id: measures.r-square.no-rows
    provenance: oracle
    error: no_data
    mistakes:
      missing-actual-as-zero: {result: {generalized_r2: null}}
  - id: measures.r-square.lengths
    provenance: oracle
    error: shape_mismatch
