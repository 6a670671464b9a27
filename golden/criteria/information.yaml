version: 1
goldens:
  - id: criteria.information.estimated-variance
    provenance: oracle
    result: {variance: 2.6785714285714284, aic: 69.64285714285714, bic: 85.64569725354629, gic: 93.75}
    mistakes:
      bic-log10: {result: {variance: 2.6785714285714284, aic: 69.64285714285714, bic: 58.409410644599696, gic: 93.75}}
      criteria-variance-n: {result: {variance: 1.875, aic: 60.0, bic: 71.2019880774824, gic: 76.875}}
      criteria-without-variance: {result: {variance: 2.6785714285714284, aic: 49.5, bic: 55.47439364132394, gic: 58.5}}
  - id: criteria.information.given-variance
    provenance: oracle
    result: {variance: 1.8, aic: 59.1, bic: 69.8539085543831, gic: 75.3}
    mistakes:
      bic-log10: {result: {variance: 1.8, aic: 59.1, bic: 51.551123953171, gic: 75.3}}
      criteria-without-variance: {result: {variance: 1.8, aic: 49.5, bic: 55.47439364132394, gic: 58.5}}
  - id: criteria.information.fractional-df
    provenance: oracle
    result: {variance: 5.433376455368693, aic: 300.73738680465715, bic: 384.6761660956944, gic: 237.22121604139716}
    mistakes:
      bic-log10: {result: {variance: 5.433376455368693, aic: 300.73738680465715, bic: 285.860895055376, gic: 237.22121604139716}}
      criteria-variance-n: {result: {variance: 4.468085106382978, aic: 284.6170212765957, bic: 353.64327275741675, gic: 232.38510638297873}}
      criteria-without-variance: {result: {variance: 5.433376455368693, aic: 226.7, bic: 242.148732474279, gic: 215.01}}
  - id: criteria.information.barely-defined
    provenance: oracle
    result: {variance: 6.0, aic: 81.0, bic: 78.89049581315722, gic: 159.0}
    mistakes:
      bic-log10: {result: {variance: 6.0, aic: 81.0, bic: 35.95882356055601, gic: 159.0}}
      criteria-variance-n: {result: {variance: 0.42857142857142855, aic: 8.571428571428571, bic: 8.420749700939801, gic: 14.142857142857142}}
      criteria-without-variance: {result: {variance: 6.0, aic: 16.0, bic: 15.648415968859537, gic: 29.0}}
  - id: criteria.information.saturated
    provenance: oracle
    result: {variance: null, aic: null, bic: null, gic: null}
    mistakes:
      criteria-variance-n: {result: {variance: 0.42857142857142855, aic: 9.0, bic: 8.83773044716594, gic: 15.0}}
  - id: criteria.information.oversaturated
    provenance: oracle
    result: {variance: null, aic: null, bic: null, gic: null}
    mistakes:
      criteria-variance-n: {result: {variance: 0.42857142857142855, aic: 11.142857142857142, bic: 10.922634178296633, gic: 19.285714285714285}}
  - id: criteria.information.oversaturated-with-variance
    provenance: oracle
    result: {variance: 0.4, aic: 10.6, bic: 10.394458566410192, gic: 18.2}
    mistakes:
      bic-log10: {result: {variance: 0.4, aic: 10.6, bic: 6.2113725520541765, gic: 18.2}}
      criteria-without-variance: {result: {variance: 0.4, aic: 22.0, bic: 21.486146416025477, gic: 41.0}}
  - id: criteria.information.zero-variance
    provenance: oracle
    result: {variance: 0.0, aic: 12.0, bic: 12.0, gic: 12.0}
    mistakes:
      criteria-without-variance: {result: {variance: 0.0, aic: 16.0, bic: 16.39444915467244, gic: 20.0}}
  - id: criteria.information.zeros
    provenance: oracle
    result: {variance: 0.0, aic: 0.0, bic: 0.0, gic: 0.0}
  - id: criteria.information.one-row
    provenance: oracle
    result: {variance: 5.0, aic: 7.5, bic: 2.5, gic: 10.0}
    mistakes:
      criteria-variance-n: {result: {variance: 2.5, aic: 5.0, bic: 2.5, gic: 6.25}}
      criteria-without-variance: {result: {variance: 5.0, aic: 3.5, bic: 2.5, gic: 4.0}}
  - id: criteria.information.n-below-one
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-sse
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-df
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-weight
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-variance
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-sse-given-variance
    provenance: oracle
    error: invalid_argument
  - id: criteria.information.negative-df-and-variance
    provenance: oracle
    error: invalid_argument
  - id: criteria.deviance.plain
    provenance: oracle
    result: {aic: 96.6, bic: 111.2604119355547, gic: 107.1}
    mistakes:
      bic-log10: {result: {aic: 96.6, bic: 95.0470587526855, gic: 107.1}}
      deviance-not-doubled: {result: {aic: 55.3, bic: 69.9604119355547, gic: 65.8}}
  - id: criteria.deviance.fractional-df
    provenance: oracle
    result: {aic: 3757.3999999999996, bic: 3919.2876809932736, gic: 3729.08}
    mistakes:
      bic-log10: {result: {aic: 3757.3999999999996, bic: 3801.005626089326, gic: 3729.08}}
      deviance-not-doubled: {result: {aic: 1902.3, bic: 2064.1876809932737, gic: 1873.98}}
  - id: criteria.deviance.negative-nll
    provenance: oracle
    result: {aic: -96.8, bic: -91.19521047335138, gic: -84.8}
    mistakes:
      bic-log10: {result: {aic: -96.8, bic: -98.89151498112135, gic: -84.8}}
      deviance-not-doubled: {result: {aic: -44.4, bic: -38.795210473351375, gic: -32.4}}
  - id: criteria.deviance.more-df-than-rows
    provenance: oracle
    result: {aic: 24.4, bic: 20.884941211906902, gic: 19.9}
    mistakes:
      bic-log10: {result: {aic: 24.4, bic: 12.690730039024169, gic: 19.9}}
      deviance-not-doubled: {result: {aic: 21.2, bic: 17.684941211906903, gic: 16.7}}
  - id: criteria.deviance.limits
    provenance: oracle
    result: {aic: 6.4, bic: 6.4, gic: 6.4}
    mistakes:
      deviance-not-doubled: {result: {aic: 3.2, bic: 3.2, gic: 3.2}}
  - id: criteria.deviance.perfect
    provenance: oracle
    result: {aic: "-inf", bic: "-inf", gic: "-inf"}
  - id: criteria.deviance.impossible
    provenance: oracle
    result: {aic: "inf", bic: "inf", gic: "inf"}
  - id: criteria.deviance.n-below-one
    provenance: oracle
    error: invalid_argument
  - id: criteria.deviance.negative-df
    provenance: oracle
    error: invalid_argument
  - id: criteria.deviance.negative-weight
    provenance: oracle
    error: invalid_argument
  - id: criteria.coarse.neuralnet
    provenance: neuralnet
    source: "R package neuralnet 1.44.2: AIC and BIC of a 2-2-1 tanh network with a linear output and weights 0.1 to 0.9 in flat order"
    printed:
      - {path: "/aic", figure: "21.380168", within: 5.0e-07}
      - {path: "/bic", figure: "19.506003", within: 5.0e-07}
    result: {sse: 3.380167557196683, parameters: 9, aic: 21.380167557196682, bic: 19.50600278024918}
    mistakes:
      bic-log10: {result: {sse: 3.380167557196683, parameters: 9, aic: 21.380167557196682, bic: 10.383528810649477}}
      coarse-half-sse: {result: {sse: 1.6900837785983416, parameters: 9, aic: 19.690083778598343, bic: 17.815919001650837}}
      logistic-nodes: {result: {sse: 7.671627788059716, parameters: 9, aic: 25.671627788059716, bic: 23.79746301111221}}
      node-intercept-dropped: {result: {sse: 1.9812860179852207, parameters: 9, aic: 19.98128601798522, bic: 18.107121241037717}}
      node-intercept-first: {result: {sse: 3.5113761818111353, parameters: 9, aic: 21.511376181811134, bic: 19.63721140486363}}
      output-activated: {result: {sse: 1.151794057319771, parameters: 9, aic: 19.15179405731977, bic: 17.277629280372267}}
      output-intercept-dropped: {result: {sse: 1.6815000352131924, parameters: 9, aic: 19.681500035213194, bic: 17.807335258265688}}
      tanh-half: {result: {sse: 1.7557142186671257, parameters: 9, aic: 19.755714218667126, bic: 17.88154944171962}}
  - id: criteria.coarse.two-outputs
    provenance: oracle
    result: {sse: 26.65401481926851, parameters: 10, aic: 46.65401481926851, bic: 37.640137705949606}
    mistakes:
      bic-log10: {result: {sse: 26.65401481926851, parameters: 10, aic: 46.65401481926851, bic: 31.425227366465137}}
      coarse-half-sse: {result: {sse: 13.327007409634255, parameters: 10, aic: 33.327007409634255, bic: 24.313130296315354}}
      logistic-nodes: {result: {sse: 25.34920766409299, parameters: 10, aic: 45.349207664092994, bic: 36.33533055077409}}
      node-intercept-dropped: {result: {sse: 30.797294216655843, parameters: 10, aic: 50.79729421665584, bic: 41.78341710333694}}
      node-intercept-first: {result: {sse: 64.61253956072012, parameters: 10, aic: 84.61253956072012, bic: 75.59866244740122}}
      output-activated: {result: {sse: 24.26878519201062, parameters: 10, aic: 44.26878519201062, bic: 35.25490807869171}}
      output-intercept-dropped: {result: {sse: 24.210227216409493, parameters: 10, aic: 44.21022721640949, bic: 35.19635010309059}}
      tanh-half: {result: {sse: 29.477922764493453, parameters: 10, aic: 49.47792276449345, bic: 40.46404565117455}}
  - id: criteria.coarse.excluded-zero
    provenance: oracle
    result: {sse: 3.1755001759096397, parameters: 8, aic: 19.17550017590964, bic: 11.964398485254517}
    mistakes:
      bic-log10: {result: {sse: 3.1755001759096397, parameters: 8, aic: 19.17550017590964, bic: 6.992470213666939}}
      coarse-counts-nonzero: {result: {sse: 3.1755001759096397, parameters: 7, aic: 17.17550017590964, bic: 10.865786196586408}}
      coarse-half-sse: {result: {sse: 1.5877500879548199, parameters: 8, aic: 17.58775008795482, bic: 10.376648397299697}}
      exclude-intercept-last: {result: {sse: 3.1755001759096397, parameters: 9, aic: 21.17550017590964, bic: 13.063010773922628}}
      logistic-nodes: {result: {sse: 2.912044959914381, parameters: 8, aic: 18.912044959914383, bic: 11.700943269259259}}
      node-intercept-dropped: {result: {sse: 3.1256507316496736, parameters: 8, aic: 19.125650731649674, bic: 11.914549040994551}}
      node-intercept-first: {result: {sse: 5.928278981022358, parameters: 8, aic: 21.92827898102236, bic: 14.717177290367236}}
      output-activated: {result: {sse: 2.983120439486276, parameters: 8, aic: 18.983120439486274, bic: 11.772018748831153}}
      output-intercept-dropped: {result: {sse: 4.0630711396436325, parameters: 8, aic: 20.063071139643633, bic: 12.85196944898851}}
      tanh-half: {result: {sse: 2.9751541165431927, parameters: 8, aic: 18.975154116543195, bic: 11.764052425888071}}
  - id: criteria.coarse.excluded-constant
    provenance: oracle
    result: {sse: 3.1755001759096397, parameters: 8, aic: 19.17550017590964, bic: 11.964398485254517}
    mistakes:
      bic-log10: {result: {sse: 3.1755001759096397, parameters: 8, aic: 19.17550017590964, bic: 6.992470213666939}}
      coarse-counts-nonzero: {result: {sse: 3.1755001759096397, parameters: 7, aic: 17.17550017590964, bic: 10.865786196586408}}
      coarse-drops-constants: {result: {sse: 3.1755001759096397, parameters: 6, aic: 15.17550017590964, bic: 9.767173907918298}}
      coarse-half-sse: {result: {sse: 1.5877500879548199, parameters: 8, aic: 17.58775008795482, bic: 10.376648397299697}}
      exclude-intercept-last: {result: {sse: 3.1755001759096397, parameters: 9, aic: 21.17550017590964, bic: 13.063010773922628}}
      exclude-to-before-from: {error: invalid_argument}
      logistic-nodes: {result: {sse: 2.912044959914381, parameters: 8, aic: 18.912044959914383, bic: 11.700943269259259}}
      node-intercept-dropped: {result: {sse: 3.1256507316496736, parameters: 8, aic: 19.125650731649674, bic: 11.914549040994551}}
      node-intercept-first: {result: {sse: 5.928278981022358, parameters: 8, aic: 21.92827898102236, bic: 14.717177290367236}}
      output-activated: {result: {sse: 2.983120439486276, parameters: 8, aic: 18.983120439486274, bic: 11.772018748831153}}
      output-intercept-dropped: {result: {sse: 4.0630711396436325, parameters: 8, aic: 20.063071139643633, bic: 12.85196944898851}}
      tanh-half: {result: {sse: 2.9751541165431927, parameters: 8, aic: 18.975154116543195, bic: 11.764052425888071}}
  - id: criteria.coarse.two-layers
    provenance: oracle
    result: {sse: 4.814981010286218, parameters: 9, aic: 22.814981010286218, bic: 14.702491608299205}
    mistakes:
      bic-log10: {result: {sse: 4.814981010286218, parameters: 9, aic: 22.814981010286218, bic: 9.10907230276318}}
      coarse-half-sse: {result: {sse: 2.407490505143109, parameters: 9, aic: 20.40749050514311, bic: 12.295001103156096}}
      gaussian-node-half: {result: {sse: 4.064484194865203, parameters: 9, aic: 22.064484194865205, bic: 13.95199479287819}}
      linear-rectified: {result: {sse: 4.454930735401506, parameters: 9, aic: 22.454930735401504, bic: 14.342441333414493}}
      logistic-nodes: {result: {sse: 3.3186614399491923, parameters: 9, aic: 21.318661439949192, bic: 13.20617203796218}}
      node-intercept-dropped: {result: {sse: 3.1872489076609942, parameters: 9, aic: 21.187248907660994, bic: 13.074759505673981}}
      node-intercept-first: {result: {sse: 5.431658561748686, parameters: 9, aic: 23.431658561748687, bic: 15.319169159761675}}
      one-activation-a-layer: {result: {sse: 4.65141631894269, parameters: 9, aic: 22.65141631894269, bic: 14.538926916955678}}
      output-activated: {result: {sse: 4.646364190641514, parameters: 9, aic: 22.646364190641513, bic: 14.533874788654503}}
      output-intercept-dropped: {result: {sse: 4.5869769241682015, parameters: 9, aic: 22.5869769241682, bic: 14.474487522181189}}
      second-layer-no-intercept: {result: {sse: 3.103005444501627, parameters: 9, aic: 21.103005444501626, bic: 12.990516042514614}}
      second-layer-reads-sums: {result: {sse: 5.5325496365032105, parameters: 9, aic: 23.53254963650321, bic: 15.420060234516198}}
      tanh-half: {result: {sse: 4.442081165012922, parameters: 9, aic: 22.442081165012922, bic: 14.32959176302591}}
  - id: criteria.coarse.one-row
    provenance: oracle
    result: {sse: 2.8677672610255924, parameters: 4, aic: 10.867767261025593, bic: 2.8677672610255924}
    mistakes:
      coarse-half-sse: {result: {sse: 1.4338836305127962, parameters: 4, aic: 9.433883630512796, bic: 1.4338836305127962}}
      logistic-nodes: {result: {sse: 2.5527038995571827, parameters: 4, aic: 10.552703899557182, bic: 2.5527038995571827}}
      node-intercept-dropped: {result: {sse: 2.124623314913475, parameters: 4, aic: 10.124623314913475, bic: 2.124623314913475}}
      node-intercept-first: {result: {sse: 3.9931971851675963, parameters: 4, aic: 11.993197185167597, bic: 3.9931971851675963}}
      output-activated: {result: {sse: 4.565058350763617, parameters: 4, aic: 12.565058350763618, bic: 4.565058350763617}}
      output-intercept-dropped: {result: {sse: 4.382525928484997, parameters: 4, aic: 12.382525928484997, bic: 4.382525928484997}}
      tanh-half: {result: {sse: 4.390854894538627, parameters: 4, aic: 12.390854894538627, bic: 4.390854894538627}}
  - id: criteria.coarse.no-rows
    provenance: oracle
    error: no_data
  - id: criteria.coarse.row-count
    provenance: oracle
    error: shape_mismatch
  - id: criteria.coarse.row-length
    provenance: oracle
    error: shape_mismatch
  - id: criteria.coarse.design-length
    provenance: oracle
    error: shape_mismatch
  - id: criteria.coarse.repeated-exclusion
    provenance: oracle
    error: invalid_argument
