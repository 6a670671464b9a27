version: 1
goldens:
  - id: johnson.su.signed
    provenance: oracle
    result: {values: [-3.3130309887303007, -1.298639822238964, 0.8223623878515689, 3.7801501486935867]}
    mistakes:
      gamma-inside-delta: {result: {values: [-3.5530309887303004, -1.538639822238964, 0.5823623878515689, 3.540150148693587]}}
      su-with-sinh: {result: {values: [-21.55150874420568, -1.3612549712100843, 1.5132458975770418, 62524.60634472704]}}
  - id: johnson.su.small-delta
    provenance: oracle
    result: {values: [1.6544660622303802, 2.6330906425536433, 3.801268357841592]}
    mistakes:
      gamma-inside-delta: {result: {values: [0.11446606223038, 1.093090642553643, 2.2612683578415917]}}
      su-with-sinh: {result: {values: [-0.8053624782229702, 3.288058122354106, 2.2014933452331636e+44]}}
  - id: johnson.su.at-location
    provenance: oracle
    result: {values: [-0.6]}
    mistakes:
      gamma-inside-delta: {result: {values: [-0.84]}}
  - id: johnson.su.far-left
    provenance: oracle
    result: {values: [-21.416413017506358]}
    mistakes:
      asinh-by-logarithm: {result: {values: ["-inf"]}}
      su-with-sinh: {result: {values: ["-inf"]}}
  - id: johnson.su.left-tail
    provenance: oracle
    result: {values: [-21.16737171344551, -15.287830571382626]}
    mistakes:
      asinh-by-logarithm: {result: {values: [-21.167816772173342, -15.287830553252553]}}
      gamma-inside-delta: {result: {values: [-21.40737171344551, -15.527830571382626]}}
      su-with-sinh: {result: {values: ["-inf", "-inf"]}}
  - id: johnson.su.huge
    provenance: oracle
    result: {values: [643.8114250664928, -807.7304387802114]}
    mistakes:
      asinh-by-logarithm: {result: {values: [643.8114250664928, "-inf"]}}
      gamma-inside-delta: {result: {values: [643.5714250664929, -807.9704387802115]}}
      su-with-sinh: {result: {values: ["inf", "-inf"]}}
  - id: johnson.su.missing
    provenance: oracle
    result: {values: [null, 1.2906170363849612, null, -1.3963548582251464]}
    mistakes:
      gamma-inside-delta: {result: {values: [null, 1.0506170363849614, null, -1.6363548582251464]}}
      su-with-sinh: {result: {values: [null, 3.5190440033339514, null, -1.4913150150075376]}}
  - id: johnson.su.no-values
    provenance: oracle
    result: {values: []}
  - id: johnson.su.zero-delta
    provenance: oracle
    error: invalid_argument
  - id: johnson.su.negative-delta
    provenance: oracle
    error: invalid_argument
  - id: johnson.su.zero-scale
    provenance: oracle
    error: invalid_argument
  - id: johnson.su.unknown-family
    provenance: oracle
    error: invalid_argument
  - id: johnson.su.penguins
    provenance: oracle
    result: {values: [-0.12385117976118597, -1.34463387575611, null, 1.8999013460364043, -0.6664626503195029]}
    mistakes:
      gamma-inside-delta: {result: {values: [-1.2038511797611862, -2.4246338757561103, null, 0.8199013460364042, -1.746462650319503]}}
      su-with-sinh: {result: {values: [0.7630705284813211, -1.3320340814198202, null, 116.92513692446202, -0.4442110682261838]}}
  - id: johnson.sb.inside
    provenance: oracle
    result: {values: [-2.549660241322652, 0.24461245395411552, 1.3129907485191887, 3.949660241322652]}
    mistakes:
      gamma-inside-delta: {result: {values: [-2.409660241322652, 0.3846124539541155, 1.4529907485191886, 4.089660241322652]}}
      sb-as-lognormal: {result: {values: [-2.6271064666877373, -0.3809438544058278, 0.1359956449051173, 0.6225537746349146]}}
  - id: johnson.sb.narrow
    provenance: oracle
    result: {values: [-1.5943755299006495, -0.6056244700993507, -0.22434043292510908]}
    mistakes:
      gamma-inside-delta: {result: {values: [-0.9893755299006495, -0.0006244700993506789, 0.38065956707489096]}}
      sb-as-lognormal: {result: {values: [-1.723832462503951, -1.2294569326033016, -1.1600891266810354]}}
  - id: johnson.sb.midpoint
    provenance: oracle
    result: {values: [0.7]}
    mistakes:
      gamma-inside-delta: {result: {values: [0.84]}}
      sb-as-lognormal: {result: {values: [-0.13177661667193438]}}
  - id: johnson.sb.near-lower-bound
    provenance: oracle
    result: {values: [-112.31941431373, -33.63422044272788]}
    mistakes:
      gamma-inside-delta: {result: {values: [-112.17941431372999, -33.49422044272788]}}
  - id: johnson.sb.near-upper-bound
    provenance: oracle
    result: {values: [28.148628350034134]}
    mistakes:
      gamma-inside-delta: {result: {values: [28.288628350034134]}}
      sb-as-lognormal: {result: {values: [0.6999999998603016]}}
  - id: johnson.sb.missing
    provenance: oracle
    result: {values: [2.0183347464017314, null]}
    mistakes:
      gamma-inside-delta: {result: {values: [2.1583347464017315, null]}}
      sb-as-lognormal: {result: {values: [0.3547815130578629, null]}}
  - id: johnson.sb.at-lower-bound
    provenance: oracle
    error: out_of_bounds
    mistakes:
      sb-bounds-included: {result: {values: [0.08700925148081116, "-inf"]}}
      sb-clipped: {result: {values: [0.08700925148081116, -24.167919003135694]}}
    constants:
      sb-clipped: [{result: {values: [0.08700925148081116, -7.588105734378264]}}, {result: {values: [0.08700925148081116, -15.878611469556528]}}, {result: {values: [0.08700925148081116, -24.167919003135694]}}, {result: {values: [0.08700925148081116, -32.45722533911306]}}, {result: {values: [0.08700925148081116, -40.74653167389282]}}]
  - id: johnson.sb.at-upper-bound
    provenance: oracle
    error: out_of_bounds
    mistakes:
      sb-bounds-included: {result: {values: ["inf", 0.08700925148081116]}}
      sb-clipped: {result: {values: [25.56791903707401, 0.08700925148081116]}}
    constants:
      sb-clipped: [{result: {values: [8.988105734378262, 0.08700925148081116]}}, {result: {values: [17.278611469522023, 0.08700925148081116]}}, {result: {values: [25.56791903707401, 0.08700925148081116]}}, {result: {values: [33.85725188547083, 0.08700925148081116]}}, {result: {values: [42.147491190809056, 0.08700925148081116]}}]
  - id: johnson.sb.below
    provenance: oracle
    error: out_of_bounds
    mistakes:
      sb-clipped: {result: {values: [-24.167919003135694]}}
    constants:
      sb-clipped: [{result: {values: [-7.588105734378264]}}, {result: {values: [-15.878611469556528]}}, {result: {values: [-24.167919003135694]}}, {result: {values: [-32.45722533911306]}}, {result: {values: [-40.74653167389282]}}]
  - id: johnson.sb.above
    provenance: oracle
    error: out_of_bounds
    mistakes:
      sb-clipped: {result: {values: [25.56791903707401]}}
    constants:
      sb-clipped: [{result: {values: [8.988105734378262]}}, {result: {values: [17.278611469522023]}}, {result: {values: [25.56791903707401]}}, {result: {values: [33.85725188547083]}}, {result: {values: [42.147491190809056]}}]
  - id: johnson.sb.negative-scale
    provenance: oracle
    error: invalid_argument
  - id: johnson.clamp.beyond-training
    provenance: oracle
    result: {values: [2.2775021196025973, 1.0625680743484833, -1.6775021196025974]}
    mistakes:
      clamp-ignored: {error: out_of_bounds}
      gamma-inside-delta: {result: {values: [2.2475021196025975, 1.0325680743484833, -1.7075021196025975]}}
      sb-as-lognormal: {result: {values: [0.2051755359079563, -0.02100744954485916, -1.7723265836946411]}}
  - id: johnson.clamp.between-clamp-and-bound
    provenance: oracle
    result: {values: [-1.0596044825521125, 2.0183347464017314, 1.3129907485191887]}
    mistakes:
      clamp-ignored: {result: {values: [-2.549660241322652, 3.035092178866376, 1.3129907485191887]}}
      clamp-only-outside-bounds: {result: {values: [-2.549660241322652, 3.035092178866376, 1.3129907485191887]}}
      gamma-inside-delta: {result: {values: [-0.9196044825521125, 2.1583347464017315, 1.4529907485191886]}}
      sb-as-lognormal: {result: {values: [-1.3087717202860059, 0.3547815130578629, 0.1359956449051173]}}
  - id: johnson.clamp.at-the-bounds
    provenance: oracle
    result: {values: [-1.635092178866376, 3.949660241322652, null]}
    mistakes:
      clamp-ignored: {error: out_of_bounds}
      gamma-inside-delta: {result: {values: [-1.495092178866376, 4.089660241322652, null]}}
      sb-as-lognormal: {result: {values: [-1.795329850015803, 0.6225537746349146, null]}}
  - id: johnson.clamp.one-point
    provenance: oracle
    result: {values: [1.3129907485191887, 1.3129907485191887, 1.3129907485191887]}
    mistakes:
      clamp-ignored: {error: out_of_bounds}
      clamp-only-outside-bounds: {result: {values: [1.3129907485191887, 1.3129907485191887, 2.0183347464017314]}}
      gamma-inside-delta: {result: {values: [1.4529907485191886, 1.4529907485191886, 1.4529907485191886]}}
      sb-as-lognormal: {result: {values: [0.1359956449051173, 0.1359956449051173, 0.1359956449051173]}}
  - id: johnson.clamp.on-su
    provenance: oracle
    error: invalid_argument
  - id: johnson.clamp.reversed
    provenance: oracle
    error: invalid_argument
  - id: johnson.clamp.touches-lower-bound
    provenance: oracle
    error: invalid_argument
  - id: johnson.clamp.touches-upper-bound
    provenance: oracle
    error: invalid_argument
  - id: johnson.design.su
    provenance: oracle
    result: {design: [[3.0, -3.3130309887303007, 1.0], [-1.0, 2.3989566715316677, 1.0]]}
    mistakes:
      gamma-inside-delta: {result: {design: [[3.0, -3.5530309887303004, 1.0], [-1.0, 2.158956671531668, 1.0]]}}
      intercept-first: {result: {design: [[1.0, 3.0, -3.3130309887303007], [1.0, -1.0, 2.3989566715316677]]}}
      su-with-sinh: {result: {design: [[3.0, -21.55150874420568, 1.0], [-1.0, 46.069934824873265, 1.0]]}}
  - id: johnson.design.sb-out-of-bounds
    provenance: oracle
    error: out_of_bounds
    mistakes:
      sb-clipped: {result: {design: [[0.08700925148081116, 1.0], [25.56791903707401, 1.0]]}}
    constants:
      sb-clipped: [{result: {design: [[0.08700925148081116, 1.0], [8.988105734378262, 1.0]]}}, {result: {design: [[0.08700925148081116, 1.0], [17.278611469522023, 1.0]]}}, {result: {design: [[0.08700925148081116, 1.0], [25.56791903707401, 1.0]]}}, {result: {design: [[0.08700925148081116, 1.0], [33.85725188547083, 1.0]]}}, {result: {design: [[0.08700925148081116, 1.0], [42.147491190809056, 1.0]]}}]
  - id: johnson.design.clamped
    provenance: oracle
    result: {design: [[-1.0, 3.949660241322652, 1.0], [1.0, -1.635092178866376, 1.0]]}
    mistakes:
      clamp-ignored: {error: out_of_bounds}
      clamp-only-outside-bounds: {result: {design: [[-1.0, 3.949660241322652, 1.0], [1.0, -2.549660241322652, 1.0]]}}
      continuous-inputs-first: {result: {design: [[3.949660241322652, -1.0, 1.0], [-1.635092178866376, 1.0, 1.0]]}}
      dummy-coding: {result: {design: [[0.0, 3.949660241322652, 1.0], [1.0, -1.635092178866376, 1.0]]}}
      first-level-reference: {result: {design: [[1.0, 3.949660241322652, 1.0], [-1.0, -1.635092178866376, 1.0]]}}
      gamma-inside-delta: {result: {design: [[-1.0, 4.089660241322652, 1.0], [1.0, -1.495092178866376, 1.0]]}}
      intercept-first: {result: {design: [[1.0, -1.0, 3.949660241322652], [1.0, 1.0, -1.635092178866376]]}}
      sb-as-lognormal: {result: {design: [[-1.0, 0.6225537746349146, 1.0], [1.0, -1.795329850015803, 1.0]]}}
  - id: johnson.design.bad-transform
    provenance: oracle
    error: invalid_argument
