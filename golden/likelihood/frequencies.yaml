version: 1
goldens:
  - id: likelihood.frequency.gaussian-whole
    provenance: oracle
    result: {nll: 9.146844109467859}
    mistakes:
      frequencies-as-weights: {result: {nll: 5.613142825573847}}
      frequencies-ignored: {result: {nll: 4.754364036416851}}
      gaussian-n-minus-1: {result: {nll: 9.693808779849721}}
      gaussian-no-constant: {result: {nll: 0.6332129102398216}}
      gaussian-sign: {result: {nll: -9.146844109467859}}
      gaussian-unit-variance: {result: {nll: 9.218631199228037}}
  - id: likelihood.frequency.gaussian-fractional
    provenance: oracle
    result: {nll: 6.476710448000206}
    mistakes:
      frequencies-as-weights: {result: {nll: 6.652607390463714}}
      frequencies-ignored: {result: {nll: 7.876309268793033}}
      frequencies-truncated: {result: {nll: 5.061555655385871}}
      gaussian-n-minus-1: {result: {nll: 7.055662194487038}}
      gaussian-no-constant: {result: {nll: 1.0137970951622157}}
      gaussian-sign: {result: {nll: -6.476710448000206}}
      gaussian-unit-variance: {result: {nll: 6.7974133528379905}}
  - id: likelihood.frequency.gaussian-below-one
    provenance: oracle
    result: {nll: 0.49181855960809334}
    mistakes:
      frequencies-as-weights: {result: {nll: 0.9490558843381595}}
      frequencies-ignored: {result: {nll: 2.8022498887661946}}
      frequencies-truncated: {result: {nll: 0.0}}
      gaussian-n-minus-1: {result: {nll: "nan"}}
      gaussian-no-constant: {result: {nll: -0.04028339034365896}}
      gaussian-sign: {result: {nll: -0.49181855960809334}}
      gaussian-unit-variance: {result: {nll: 0.4958519499517523}}
  - id: likelihood.frequency.gaussian-missing
    provenance: oracle
    result: {nll: 10.07949883720445}
    mistakes:
      frequencies-as-weights: {result: {nll: 4.948090266755935}}
      frequencies-ignored: {result: {nll: 3.97731134959771}}
      gaussian-n-minus-1: {result: {nll: 10.637357715489975}}
      gaussian-no-constant: {result: {nll: 2.9848061711810865}}
      gaussian-sign: {result: {nll: -10.07949883720445}}
      gaussian-unit-variance: {result: {nll: 12.844692666023363}}
      missing-actual-as-zero: {result: {nll: 33.64714935145228}}
  - id: likelihood.frequency.gaussian-absent-error
    provenance: oracle
    result: {nll: "-inf"}
    mistakes:
      frequencies-ignored: {result: {nll: 7.984175574296018}}
      gaussian-sign: {result: {nll: "inf"}}
      gaussian-unit-variance: {result: {nll: 2.756815599614018}}
      sse-floored: {result: {nll: -38.83763450728097}}
    constants:
      sse-floored: [{result: {nll: -7.752735751861352}}, {result: {nll: -18.114368670334557}}, {result: {nll: -28.476001588807762}}, {result: {nll: -38.83763450728097}}, {result: {nll: -49.19926742575417}}, {result: {nll: -59.56090034422738}}, {result: {nll: -135.54620841303088}}, {result: {nll: -1061.1854157966372}}]
  - id: likelihood.frequency.gaussian-all-absent
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      frequencies-ignored: {result: {nll: 4.709679243310937}}
      zero-frequency-kept: {error: invalid_argument}
  - id: likelihood.frequency.gaussian-absent-overflow
    provenance: oracle
    result: {nll: 5.166019304969492}
    mistakes:
      frequencies-as-weights: {result: {nll: 3.849477978087825}}
      frequencies-ignored: {result: {nll: 1386.239394504719}}
      gaussian-n-minus-1: {result: {nll: 5.774216967131738}}
      gaussian-no-constant: {result: {nll: 0.9092037053554733}}
      gaussian-sign: {result: {nll: -5.166019304969492}}
      gaussian-unit-variance: {result: {nll: 5.5068155996140185}}
  - id: likelihood.frequency.negative
    provenance: oracle
    error: invalid_argument
  - id: likelihood.frequency.negative-on-missing-row
    provenance: oracle
    error: invalid_argument
  - id: likelihood.frequency.count
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.frequency.empty-list
    provenance: oracle
    error: shape_mismatch
  - id: likelihood.frequency.laplacian
    provenance: oracle
    result: {nll: 19.36011442099531}
    mistakes:
      frequencies-as-weights: {result: {nll: 12.125729289973902}}
      frequencies-ignored: {result: {nll: 9.853894585791124}}
      frequencies-truncated: {result: {nll: 18.302834306453107}}
      laplacian-half-n: {result: {nll: 9.680057210497655}}
      laplacian-no-two: {result: {nll: 13.468363386235776}}
      laplacian-sign: {result: {nll: -19.36011442099531}}
      residual-smoothed: {result: {nll: 19.360114442693202}}
      residual-smoothed-shifted: {result: {nll: 19.360109683291242}}
    constants:
      residual-smoothed: [{result: {nll: 19.362282398991955}}, {result: {nll: 19.360116590782724}}, {result: {nll: 19.3601144231651}}, {result: {nll: 19.36011442099748}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 19.31282302156007}}, {result: {nll: 19.355377566239934}}, {result: {nll: 19.35964065899868}}, {result: {nll: 19.360067044031076}}, {result: {nll: 19.360109683291242}}, {result: {nll: 19.36011394722483}}, {result: {nll: 19.360114373618263}}, {result: {nll: 19.360114416257606}}, {result: {nll: 19.36011442052154}}, {result: {nll: 19.360114420947934}}, {result: {nll: 19.360114420990573}}]
  - id: likelihood.frequency.laplacian-below-one
    provenance: oracle
    result: {nll: 0.581267376344727}
    mistakes:
      frequencies-as-weights: {result: {nll: -0.24786019330479886}}
      frequencies-ignored: {result: {nll: 3.2837077723447896}}
      frequencies-truncated: {result: {nll: 0.0}}
      laplacian-half-n: {result: {nll: 0.2906336881723635}}
      laplacian-no-two: {result: {nll: 0.32133718363474756}}
      laplacian-sign: {result: {nll: -0.581267376344727}}
      residual-smoothed: {result: {nll: 0.5812673790061281}}
      residual-smoothed-shifted: {result: {nll: 0.5812669436524358}}
    constants:
      residual-smoothed: [{result: {nll: 0.5815333066933175}}, {result: {nll: 0.5812676424846269}}, {result: {nll: 0.5812673766108671}}, {result: {nll: 0.5812673763449931}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 0.5769422190945799}}, {result: {nll: 0.5808347006620067}}, {result: {nll: 0.5812241072791722}}, {result: {nll: 0.5812630494233012}}, {result: {nll: 0.5812669436524358}}, {result: {nll: 0.5812673330754965}}, {result: {nll: 0.581267372017804}}, {result: {nll: 0.5812673759120347}}, {result: {nll: 0.5812673763014579}}, {result: {nll: 0.5812673763404002}}, {result: {nll: 0.5812673763442944}}]
  - id: likelihood.frequency.multinomial
    provenance: oracle
    result: {nll: 8.861357256484649}
    mistakes:
      first-response-level-reference: {result: {nll: 11.011357256484649}}
      frequencies-ignored: {result: {nll: 6.122804731748115}}
      frequencies-truncated: {result: {nll: 8.728202117399317}}
      multinomial-mean: {result: {nll: 1.363285731766869}}
      multinomial-sign: {result: {nll: 15.56135725648465}}
      reference-not-summed: {result: {nll: 7.608481362133974}}
  - id: likelihood.frequency.absent-unknown-label
    provenance: oracle
    error: unknown_level
  - id: likelihood.frequency.multinomial-negative
    provenance: oracle
    error: invalid_argument
  - id: likelihood.frequency.total
    provenance: oracle
    result:
      nll: 38.34839978024443
      by_response: [15.25597871178296, 7.076895891961935, 11.54264438357635, 4.472880792923178]
    mistakes:
      continuous-outputs-first: {result: {nll: 37.81298777590529, by_response: [15.25597871178296, 2.9937734277656, 15.090354843433555, 4.472880792923178]}}
      first-response-level-reference: {result: {nll: 35.898399780244425, by_response: [15.25597871178296, 4.526895891961935, 11.54264438357635, 4.572880792923177]}}
      frequencies-as-weights: {result: {nll: 28.602392359280184, by_response: [9.360790608600274, 7.076895891961935, 7.691825065794797, 4.472880792923178]}}
      frequencies-ignored: {result: {nll: 21.43423595779996, by_response: [7.3990112063802815, 5.239032652969605, 6.367186072097958, 2.4290060263521145]}}
      frequencies-truncated: {result: {nll: 32.680325815737085, by_response: [13.516577810972208, 5.642036756155324, 9.567574430929318, 3.954136817680235]}}
      gaussian-n-minus-1: {result: {nll: 38.90625865852995, by_response: [15.25597871178296, 7.076895891961935, 12.100503261861876, 4.472880792923178]}}
      gaussian-no-constant: {result: {nll: 31.25370711422106, by_response: [15.25597871178296, 7.076895891961935, 4.4479517175529875, 4.472880792923178]}}
      gaussian-sign: {result: {nll: 15.263111013091724, by_response: [15.25597871178296, 7.076895891961935, -11.54264438357635, 4.472880792923178]}}
      gaussian-unit-variance: {result: {nll: 46.21294806269144, by_response: [15.25597871178296, 7.076895891961935, 19.407192666023363, 4.472880792923178]}}
      incomplete-rows-dropped: {result: {nll: 0.0, by_response: [0.0, 0.0, 0.0, 0.0]}}
      laplacian-half-n: {result: {nll: 30.720410424352945, by_response: [7.62798935589148, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
      laplacian-no-two: {result: {nll: 33.84294310660478, by_response: [10.750522038143316, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
      laplacian-sign: {result: {nll: 7.8364423566785035, by_response: [-15.25597871178296, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
      missing-actual-as-zero: {result: {nll: 43.551499524165834, by_response: [16.04937812176347, 7.835597805823998, 15.003250787090726, 4.663272809487637]}}
      multinomial-mean: {result: {nll: 29.381098121608556, by_response: [15.25597871178296, 1.7692239729904837, 11.54264438357635, 0.8132510532587597]}}
      multinomial-sign: {result: {nll: 34.148399780244425, by_response: [15.25597871178296, 2.076895891961935, 11.54264438357635, 5.272880792923178]}}
      outputs-by-response-index: {result: {nll: 41.195806429343925, by_response: [15.25597871178296, 7.076895891961935, 13.157805430348196, 5.705126395250834]}}
      reference-not-summed: {result: {nll: 32.415782488392786, by_response: [15.25597871178296, 5.317159393033475, 11.54264438357635, 0.3]}}
      residual-smoothed-shifted: {result: {nll: 38.34839640024468, by_response: [15.255975331783219, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
      robust-ignored: {result: {nll: 37.57109908612576, by_response: [14.478678017664299, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
      total-averaged: {result: {nll: 9.587099945061107, by_response: [15.25597871178296, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}
    constants:
      residual-smoothed: [{result: {nll: 38.34953699153452, by_response: [15.257115923073055, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34840091774414, by_response: [15.255979849282673, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839978138192, by_response: [15.255978712920461, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.348399780245565, by_response: [15.255978711784097, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, null, null, null, null]
      residual-smoothed-shifted: [{result: {nll: 38.314625936084006, by_response: [15.22220486762254, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34502003923117, by_response: [15.252598970769709, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.348061782831714, by_response: [15.255640714370248, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.348365980270295, by_response: [15.25594491180883, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839640024468, by_response: [15.255975331783219, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839944224443, by_response: [15.255978373782963, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839974644442, by_response: [15.255978677982961, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.348399776864426, by_response: [15.25597870840296, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839977990642, by_response: [15.25597871144496, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.34839978021063, by_response: [15.25597871174916, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}, {result: {nll: 38.348399780241046, by_response: [15.25597871177958, 7.076895891961935, 11.54264438357635, 4.472880792923178]}}]
  - id: likelihood.frequency.total-count
    provenance: oracle
    error: shape_mismatch
