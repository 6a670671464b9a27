version: 1
goldens:
  - id: measures.errors.signed
    provenance: oracle
    result: {rmse: 1.560769041210134, mad: 1.32}
    mistakes:
      mad-as-median: {result: {rmse: 1.560769041210134, mad: 1.2}}
      rmse-n-minus-1: {result: {rmse: 1.744992836661515, mad: 1.32}}
  - id: measures.errors.outlier
    provenance: oracle
    result: {rmse: 109.5684169822673, mad: 49.38}
    mistakes:
      mad-as-median: {result: {rmse: 109.5684169822673, mad: 0.5}}
      rmse-n-minus-1: {result: {rmse: 122.50121427969601, mad: 49.38}}
  - id: measures.errors.biased
    provenance: oracle
    result: {rmse: 10.21844737064622, mad: 10.166666666666666}
    mistakes:
      mad-as-median: {result: {rmse: 10.21844737064622, mad: 10.0}}
      rmse-n-minus-1: {result: {rmse: 12.514991010783827, mad: 10.166666666666666}}
  - id: measures.errors.one-row
    provenance: oracle
    result: {rmse: 2.5, mad: 2.5}
    mistakes:
      rmse-n-minus-1: {result: {rmse: "inf", mad: 2.5}}
  - id: measures.errors.missing
    provenance: oracle
    result: {rmse: 1.6832508230603462, mad: 1.6666666666666667}
    mistakes:
      mad-as-median: {result: {rmse: 1.6832508230603462, mad: 1.5}}
      missing-actual-as-zero: {result: {rmse: 18.207141456033124, mad: 10.4}}
      rmse-n-minus-1: {result: {rmse: 2.0615528128088303, mad: 1.6666666666666667}}
  - id: measures.errors.perfect
    provenance: oracle
    result: {rmse: 0.0, mad: 0.0}
  - id: measures.errors.frequencies
    provenance: oracle
    result: {rmse: 1.2415870736837036, mad: 0.9230769230769232}
    mistakes:
      frequencies-as-weights: {result: {rmse: 1.5827191791344417, mad: 1.5000000000000002}}
      frequencies-ignored: {result: {rmse: 1.560769041210134, mad: 1.32}}
      frequencies-truncated: {result: {rmse: 1.2449899597988736, mad: 0.9000000000000001}}
      mad-as-median: {result: {rmse: 1.2415870736837036, mad: 0.7000000000000002}}
      rmse-n-minus-1: {result: {rmse: 1.3497474511249068, mad: 0.9230769230769232}}
  - id: measures.errors.no-rows
    provenance: oracle
    error: no_data
  - id: measures.errors.all-absent
    provenance: oracle
    error: no_data
    mistakes:
      frequencies-ignored: {result: {rmse: 2.5495097567963922, mad: 2.5}}
      zero-frequency-kept: {error: invalid_argument}
  - id: measures.errors.lengths
    provenance: oracle
    error: shape_mismatch
  - id: measures.continuous.signed
    provenance: oracle
    result:
      n: 5.0
      nll: 9.32058604064249
      null_nll: 13.72314536428359
      generalized_r2: 0.8281311734492295
      entropy_r2: 0.3208127004979031
      rmse: 1.560769041210134
      mad: 1.32
      sse: 12.180000000000003
    mistakes:
      entropy-as-ratio: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8281311734492295, entropy_r2: 0.6791872995020969, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      entropy-categorical-only: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8281311734492295, entropy_r2: null, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      gaussian-n-minus-1: {result: {n: 5.0, nll: 9.878444918928015, null_nll: 14.281004242569114, generalized_r2: 0.8281311734492295, entropy_r2: 0.30828079376363876, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      gaussian-no-constant: {result: {n: 5.0, nll: 2.2258933746191274, null_nll: 6.628452698260227, generalized_r2: 0.8281311734492295, entropy_r2: 0.6641911052328459, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      gaussian-sign: {result: {n: 5.0, nll: -9.32058604064249, null_nll: -13.72314536428359, generalized_r2: -4.8183908045976995, entropy_r2: 0.3208127004979031, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      gaussian-unit-variance: {result: {n: 5.0, nll: 10.684692666023366, null_nll: 40.02869266602337, generalized_r2: 0.9999920122384989, entropy_r2: 0.7330741537034356, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      mad-as-median: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8281311734492295, entropy_r2: 0.3208127004979031, rmse: 1.560769041210134, mad: 1.2, sse: 12.180000000000003}}
      null-n-minus-1: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.781004242569114, generalized_r2: 0.8320631529673097, entropy_r2: 0.32366423545161704, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      r2-no-two: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.5854293467323447, entropy_r2: 0.3208127004979031, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      r2-rescaled-continuous: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8315662969597204, entropy_r2: 0.3208127004979031, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      rmse-n-minus-1: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8281311734492295, entropy_r2: 0.3208127004979031, rmse: 1.744992836661515, mad: 1.32, sse: 12.180000000000003}}
  - id: measures.continuous.missing
    provenance: oracle
    result:
      n: 4.0
      nll: 16.575683965133045
      null_nll: 18.53277226955763
      generalized_r2: 0.6241421073879693
      entropy_r2: 0.10560148670468177
      rmse: 15.256146302392358
      mad: 14.75
      sse: 931.0
    mistakes:
      entropy-as-ratio: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.6241421073879693, entropy_r2: 0.8943985132953183, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      entropy-categorical-only: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.6241421073879693, entropy_r2: null, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      gaussian-n-minus-1: {result: {n: 4.0, nll: 17.151048110036605, null_nll: 19.10813641446119, generalized_r2: 0.6241421073879693, entropy_r2: 0.10242172559242589, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      gaussian-no-constant: {result: {n: 4.0, nll: 10.899929832314353, null_nll: 12.857018136738938, generalized_r2: 0.6241421073879693, entropy_r2: 0.1522194558341801, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      gaussian-sign: {result: {n: 4.0, nll: -16.575683965133045, null_nll: -18.53277226955763, generalized_r2: -1.660580021482277, entropy_r2: 0.10560148670468177, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      gaussian-unit-variance: {result: {n: 4.0, nll: 469.17575413281867, null_nll: 1242.1757541328186, generalized_r2: 1.0, entropy_r2: 0.6222951924702819, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      mad-as-median: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.6241421073879693, entropy_r2: 0.10560148670468177, rmse: 15.256146302392358, mad: 15.0, sse: 931.0}}
      missing-actual-as-zero: {result: {n: 6.0, nll: 39.19452622092965, null_nll: 27.54468662132004, generalized_r2: -47.58330078125, entropy_r2: -0.4229432616086635, rmse: 166.24830826206923, mad: 88.16666666666667, sse: 165831.0}}
      null-n-minus-1: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.60813641446119, generalized_r2: 0.6380416846175957, entropy_r2: 0.10922385799733496, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      r2-no-two: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.3869274980787096, entropy_r2: 0.10560148670468177, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      r2-rescaled-continuous: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.6242011253463485, entropy_r2: 0.10560148670468177, rmse: 15.256146302392358, mad: 14.75, sse: 931.0}}
      rmse-n-minus-1: {result: {n: 4.0, nll: 16.575683965133045, null_nll: 18.53277226955763, generalized_r2: 0.6241421073879693, entropy_r2: 0.10560148670468177, rmse: 17.616280348965084, mad: 14.75, sse: 931.0}}
  - id: measures.continuous.small-unit
    provenance: oracle
    result:
      n: 3.0
      nll: -19.971180204336985
      null_nll: -17.07464789949464
      generalized_r2: 0.8550000000000001
      entropy_r2: -0.1696393578299248
      rmse: 0.0003109126351029604
      mad: 0.0002999999999999999
      sse: 2.899999999999998e-07
    mistakes:
      entropy-as-ratio: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -17.07464789949464, generalized_r2: 0.8550000000000001, entropy_r2: 1.169639357829925, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      entropy-categorical-only: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -17.07464789949464, generalized_r2: 0.8550000000000001, entropy_r2: null, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      gaussian-n-minus-1: {result: {n: 3.0, nll: -19.362982542174738, null_nll: -16.466450237332392, generalized_r2: 0.8550000000000001, entropy_r2: -0.17590508355440126, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      gaussian-no-constant: {result: {n: 3.0, nll: -24.227995803951003, null_nll: -21.331463499108658, generalized_r2: 0.8550000000000001, entropy_r2: -0.13578685330068316, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      gaussian-sign: {result: {n: 3.0, nll: 19.971180204336985, null_nll: 17.07464789949464, generalized_r2: -5.896551724137935, entropy_r2: -0.1696393578299248, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      gaussian-unit-variance: {result: {n: 3.0, nll: 2.756815744614018, null_nll: 2.756816599614018, generalized_r2: 5.69999837550031e-07, entropy_r2: 3.101403263893973e-07, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      null-n-minus-1: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -16.966450237332392, generalized_r2: 0.8650907989083447, entropy_r2: -0.17709832787491914, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      r2-no-two: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -17.07464789949464, generalized_r2: 0.6192113447068047, entropy_r2: -0.1696393578299248, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      r2-rescaled-continuous: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -17.07464789949464, generalized_r2: -9.735407864242149e-06, entropy_r2: -0.1696393578299248, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
      rmse-n-minus-1: {result: {n: 3.0, nll: -19.971180204336985, null_nll: -17.07464789949464, generalized_r2: 0.8550000000000001, entropy_r2: -0.1696393578299248, rmse: 0.0003807886552931953, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}
    constants:
      sse-floored: [{result: {n: 3.0, nll: -7.752735751861352, null_nll: -7.752735751861352, generalized_r2: 0.0, entropy_r2: 0.0, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}, {result: {n: 3.0, nll: -18.114368670334557, null_nll: -17.07464789949464, generalized_r2: 0.5, entropy_r2: -0.060892662440827895, rmse: 0.0003109126351029604, mad: 0.0002999999999999999, sse: 2.899999999999998e-07}}, null, null, null, null, null, null]
  - id: measures.continuous.worse-than-null
    provenance: oracle
    result:
      n: 3.0
      nll: 7.7719262308854695
      null_nll: 5.416600431964241
      generalized_r2: -3.8076923076923075
      entropy_r2: -0.4348346953971476
      rmse: 3.227486121839514
      mad: 3.1666666666666665
      sse: 31.25
    mistakes:
      entropy-as-ratio: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -3.8076923076923075, entropy_r2: 1.4348346953971476, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      entropy-categorical-only: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -3.8076923076923075, entropy_r2: null, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      gaussian-n-minus-1: {result: {n: 3.0, nll: 8.380123893047717, null_nll: 6.024798094126488, generalized_r2: -3.8076923076923075, entropy_r2: -0.3909385446820884, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      gaussian-no-constant: {result: {n: 3.0, nll: 3.515110631271451, null_nll: 1.1597848323502227, generalized_r2: -3.8076923076923075, entropy_r2: -2.0308299722702237, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      gaussian-sign: {result: {n: 3.0, nll: -7.7719262308854695, null_nll: -5.416600431964241, generalized_r2: 0.792, entropy_r2: -0.4348346953971476, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      gaussian-unit-variance: {result: {n: 3.0, nll: 18.38181559961402, null_nll: 6.0068155996140185, generalized_r2: -3826.6258214399063, entropy_r2: -2.0601597959483198, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      mad-as-median: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -3.8076923076923075, entropy_r2: -0.4348346953971476, rmse: 3.227486121839514, mad: 3.0, sse: 31.25}}
      null-n-minus-1: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.524798094126488, generalized_r2: -3.4731167470708, entropy_r2: -0.4067348884926572, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      r2-floored: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: 0.0, entropy_r2: -0.4348346953971476, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      r2-no-two: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -1.192645048267573, entropy_r2: -0.4348346953971476, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      r2-rescaled-continuous: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -3.913445337787899, entropy_r2: -0.4348346953971476, rmse: 3.227486121839514, mad: 3.1666666666666665, sse: 31.25}}
      rmse-n-minus-1: {result: {n: 3.0, nll: 7.7719262308854695, null_nll: 5.416600431964241, generalized_r2: -3.8076923076923075, entropy_r2: -0.4348346953971476, rmse: 3.952847075210474, mad: 3.1666666666666665, sse: 31.25}}
  - id: measures.continuous.robust
    provenance: oracle
    result:
      n: 5.0
      nll: 9.853894585791124
      null_nll: 14.025023479890379
      generalized_r2: 0.8114612188365651
      entropy_r2: 0.29740619686519454
      rmse: 1.560769041210134
      mad: 1.32
      sse: 12.180000000000003
    mistakes:
      entropy-as-ratio: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.8114612188365651, entropy_r2: 0.7025938031348055, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      entropy-categorical-only: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.8114612188365651, entropy_r2: null, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      laplacian-half-n: {result: {n: 5.0, nll: 4.926947292895562, null_nll: 7.0125117399451895, generalized_r2: 0.5657894736842105, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      laplacian-no-two: {result: {n: 5.0, nll: 6.388158682991398, null_nll: 10.559287577090652, generalized_r2: 0.8114612188365651, entropy_r2: 0.3950199162251157, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      laplacian-sign: {result: {n: 5.0, nll: -9.853894585791124, null_nll: -14.025023479890379, generalized_r2: -4.3039485766758485, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      mad-as-median: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.8114612188365651, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.2, sse: 12.180000000000003}}
      median-as-scale: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 36.88428224342895, generalized_r2: 0.9999798469529584, entropy_r2: 0.7328429893048379, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      r2-no-two: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.5657894736842105, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      r2-rescaled-continuous: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.814442922860907, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      residual-smoothed: {result: {n: 5.0, nll: 9.853894607706708, null_nll: 14.0250563767396, generalized_r2: 0.8114636981002316, entropy_r2: 0.29740784329043535, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      rmse-n-minus-1: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.8114612188365651, entropy_r2: 0.29740619686519454, rmse: 1.744992836661515, mad: 1.32, sse: 12.180000000000003}}
      robust-ignored: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 14.025023479890379, generalized_r2: 0.8476804977444011, entropy_r2: 0.3354316979214539, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      robust-null-gaussian: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 13.72314536428359, generalized_r2: 0.7872633602524723, entropy_r2: 0.28195072454473397, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      robust-null-mean: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.368233143501197, generalized_r2: 0.8356464572680788, entropy_r2: 0.31418884372376177, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
    constants:
      residual-smoothed: [{result: {n: 5.0, nll: 9.856083826899564, null_nll: 14.03563648806498, generalized_r2: 0.8120954324531442, entropy_r2: 0.2977814839191258, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, {result: {n: 5.0, nll: 9.853896777347243, null_nll: 14.0253526384841, generalized_r2: 0.8114858756108395, entropy_r2: 0.29742252966180815, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, {result: {n: 5.0, nll: 9.853894587982683, null_nll: 14.025033882330762, generalized_r2: 0.8114620031750286, entropy_r2: 0.29740671782640254, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, {result: {n: 5.0, nll: 9.853894585793316, null_nll: 14.025023808837958, generalized_r2: 0.8114612436441485, entropy_r2: 0.2974062133439074, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, {result: {n: 5.0, nll: 9.853894585791126, null_nll: 14.025023490292607, generalized_r2: 0.8114612196210543, entropy_r2: 0.2974061973863017, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023480219327, generalized_r2: 0.8114612188613728, entropy_r2: 0.2974061968816734, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}, null, null]
  - id: measures.continuous.not-robust
    provenance: oracle
    result:
      n: 3.0
      nll: 4.754364036416851
      null_nll: 6.230086868202283
      generalized_r2: 0.6261180679785331
      entropy_r2: 0.23687034595253695
      rmse: 1.1803954139750517
      mad: 1.1333333333333333
      sse: 4.18
    mistakes:
      entropy-as-ratio: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.6261180679785331, entropy_r2: 0.763129654047463, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      entropy-categorical-only: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.6261180679785331, entropy_r2: null, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      gaussian-n-minus-1: {result: {n: 3.0, nll: 5.362561698579098, null_nll: 6.83828453036453, generalized_r2: 0.6261180679785331, entropy_r2: 0.2158030753521111, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      gaussian-no-constant: {result: {n: 3.0, nll: 0.49754843680283284, null_nll: 1.9732712685882652, generalized_r2: 0.6261180679785331, entropy_r2: 0.7478560374728441, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      gaussian-sign: {result: {n: 3.0, nll: -4.754364036416851, null_nll: -6.230086868202283, generalized_r2: -1.6746411483253592, entropy_r2: 0.23687034595253695, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      gaussian-unit-variance: {result: {n: 3.0, nll: 4.846815599614018, null_nll: 8.346815599614018, generalized_r2: 0.903028032135595, entropy_r2: 0.4193215913577689, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      mad-as-median: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.6261180679785331, entropy_r2: 0.23687034595253695, rmse: 1.1803954139750517, mad: 1.2, sse: 4.18}}
      null-n-minus-1: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.33828453036453, generalized_r2: 0.6521371534370988, entropy_r2: 0.24989734783278716, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      r2-no-two: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.38854114445739946, entropy_r2: 0.23687034595253695, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      r2-rescaled-continuous: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.6361120537325482, entropy_r2: 0.23687034595253695, rmse: 1.1803954139750517, mad: 1.1333333333333333, sse: 4.18}}
      rmse-n-minus-1: {result: {n: 3.0, nll: 4.754364036416851, null_nll: 6.230086868202283, generalized_r2: 0.6261180679785331, entropy_r2: 0.23687034595253695, rmse: 1.445683229480096, mad: 1.1333333333333333, sse: 4.18}}
  - id: measures.continuous.frequencies
    provenance: oracle
    result:
      n: 6.5
      nll: 10.629638451784539
      null_nll: 18.080719143264968
      generalized_r2: 0.8990005505113552
      entropy_r2: 0.4121009033125734
      rmse: 1.2415870736837036
      mad: 0.9230769230769232
      sse: 10.020000000000005
    mistakes:
      entropy-as-ratio: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.8990005505113552, entropy_r2: 0.5878990966874267, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      entropy-categorical-only: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.8990005505113552, entropy_r2: null, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      frequencies-as-weights: {result: {n: 4.0, nll: 7.512331601892348, null_nll: 12.097612027418768, generalized_r2: 0.8990005505113552, entropy_r2: 0.37902359698212007, rmse: 1.5827191791344417, mad: 1.5000000000000002, sse: 10.020000000000005}}
      frequencies-ignored: {result: {n: 5.0, nll: 9.32058604064249, null_nll: 13.72314536428359, generalized_r2: 0.8281311734492295, entropy_r2: 0.3208127004979031, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      frequencies-truncated: {result: {n: 6.0, nll: 9.828395992021504, null_nll: 16.83540510442695, generalized_r2: 0.9032543301489329, entropy_r2: 0.41620674221631415, rmse: 1.2449899597988736, mad: 0.9000000000000001, sse: 9.300000000000004}}
      gaussian-n-minus-1: {result: {n: 6.5, nll: 11.172564226939828, null_nll: 18.62364491842026, generalized_r2: 0.8990005505113552, entropy_r2: 0.40008713246625116, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      gaussian-no-constant: {result: {n: 6.5, nll: 1.4065379859541651, null_nll: 8.857618677434598, generalized_r2: 0.8990005505113552, entropy_r2: 0.8412058548492928, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      gaussian-sign: {result: {n: 6.5, nll: -10.629638451784539, null_nll: -18.080719143264968, generalized_r2: -8.901044065714721, entropy_r2: 0.4121009033125734, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      gaussian-unit-variance: {result: {n: 6.5, nll: 10.983100465830375, null_nll: 55.577331235061145, generalized_r2: 0.9999989012108698, entropy_r2: 0.8023816505442124, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      mad-as-median: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.8990005505113552, entropy_r2: 0.4121009033125734, rmse: 1.2415870736837036, mad: 0.7000000000000002, sse: 10.020000000000005}}
      mean-unweighted: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.236395752529397, generalized_r2: 0.903724432807677, entropy_r2: 0.41711955607729106, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      null-n-minus-1: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.12364491842026, generalized_r2: 0.9003257732622446, entropy_r2: 0.4134933397982801, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      r2-no-two: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.6821958944748435, entropy_r2: 0.4121009033125734, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      r2-rescaled-continuous: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.9024624898304595, entropy_r2: 0.4121009033125734, rmse: 1.2415870736837036, mad: 0.9230769230769232, sse: 10.020000000000005}}
      rmse-n-minus-1: {result: {n: 6.5, nll: 10.629638451784539, null_nll: 18.080719143264968, generalized_r2: 0.8990005505113552, entropy_r2: 0.4121009033125734, rmse: 1.3497474511249068, mad: 0.9230769230769232, sse: 10.020000000000005}}
  - id: measures.continuous.robust-frequencies
    provenance: oracle
    result:
      n: 7.25
      nll: 17.497925203674622
      null_nll: 20.372378259337673
      generalized_r2: 0.5474932356343215
      entropy_r2: 0.14109560597548523
      rmse: 2.2548033020719314
      mad: 2.055172413793104
      sse: 36.860000000000014
    mistakes:
      entropy-as-ratio: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.5474932356343215, entropy_r2: 0.8589043940245148, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      entropy-categorical-only: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.5474932356343215, entropy_r2: null, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      frequencies-as-weights: {result: {n: 5.0, nll: 13.925352405386294, null_nll: 15.907733823084948, generalized_r2: 0.5474932356343215, entropy_r2: 0.12461746215679492, rmse: 2.7151427218472333, mad: 2.9800000000000004, sse: 36.860000000000014}}
      frequencies-ignored: {result: {n: 5.0, nll: 9.853894585791124, null_nll: 14.025023479890379, generalized_r2: 0.8114612188365651, entropy_r2: 0.29740619686519454, rmse: 1.560769041210134, mad: 1.32, sse: 12.180000000000003}}
      frequencies-truncated: {result: {n: 6.0, nll: 14.979854509732537, null_nll: 14.416941978426607, generalized_r2: -0.20639613007256155, entropy_r2: -0.03904521029135496, rmse: 2.3839742727918303, mad: 2.233333333333334, sse: 34.100000000000016}}
      laplacian-half-n: {result: {n: 7.25, nll: 8.748962601837311, null_nll: 10.186189129668836, generalized_r2: 0.3273137697516929, entropy_r2: 0.14109560597548523, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      laplacian-no-two: {result: {n: 7.25, nll: 12.47260814461502, null_nll: 15.34706120027807, generalized_r2: 0.5474932356343215, entropy_r2: 0.18729664384285954, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      laplacian-sign: {result: {n: 7.25, nll: -17.497925203674622, null_nll: -20.372378259337673, generalized_r2: -1.2099117156884818, entropy_r2: 0.14109560597548523, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      mad-as-median: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.5474932356343215, entropy_r2: 0.14109560597548523, rmse: 2.2548033020719314, mad: 2.8000000000000007, sse: 36.860000000000014}}
      median-as-scale: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 22.81386953359311, generalized_r2: 0.7692608440162639, entropy_r2: 0.23301370782763667, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      median-unweighted: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 24.116663238917635, generalized_r2: 0.8389207450486911, entropy_r2: 0.27444667488503127, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      r2-no-two: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.3273137697516929, entropy_r2: 0.14109560597548523, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      r2-rescaled-continuous: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.5494849884012069, entropy_r2: 0.14109560597548523, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      residual-smoothed: {result: {n: 7.25, nll: 17.497925216519683, null_nll: 20.372517367086658, generalized_r2: 0.5475105984418717, entropy_r2: 0.14110147012126728, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      rmse-n-minus-1: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378259337673, generalized_r2: 0.5474932356343215, entropy_r2: 0.14109560597548523, rmse: 2.428497477865687, mad: 2.055172413793104, sse: 36.860000000000014}}
      robust-ignored: {result: {n: 7.25, nll: 16.182009242968594, null_nll: 20.372378259337673, generalized_r2: 0.6852459902252984, entropy_r2: 0.20568874988605831, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      robust-null-gaussian: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.14452321185952, generalized_r2: 0.5181372720402802, entropy_r2: 0.13138052364658548, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
      robust-null-mean: {result: {n: 7.25, nll: 17.497925203674622, null_nll: 21.525597295402907, generalized_r2: 0.670797414505592, entropy_r2: 0.1871108167850213, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}
    constants:
      residual-smoothed: [{result: {n: 7.25, nll: 17.49920889763207, null_nll: 20.416307961938788, generalized_r2: 0.5527855221646255, entropy_r2: 0.142880831820569, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, {result: {n: 7.25, nll: 17.49792648817964, null_nll: 20.37376928254593, generalized_r2: 0.5476666827055385, entropy_r2: 0.1411541847992754, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, {result: {n: 7.25, nll: 17.497925204959127, null_nll: 20.37242224920079, generalized_r2: 0.547498726671178, entropy_r2: 0.14109746053169633, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, {result: {n: 7.25, nll: 17.49792520367591, null_nll: 20.372379650421134, generalized_r2: 0.5474934092823144, entropy_r2: 0.1410956646238333, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378303327597, generalized_r2: 0.5474932411255594, entropy_r2: 0.14109560783011096, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, {result: {n: 7.25, nll: 17.497925203674622, null_nll: 20.372378260728755, generalized_r2: 0.5474932358079697, entropy_r2: 0.14109560603413365, rmse: 2.2548033020719314, mad: 2.055172413793104, sse: 36.860000000000014}}, null, null]
  - id: measures.continuous.no-rows
    provenance: oracle
    error: no_data
    mistakes:
      missing-actual-as-zero: {result: {n: 2.0, nll: 3.7541677982835004, null_nll: "-inf", generalized_r2: null, entropy_r2: null, rmse: 1.5811388300841898, mad: 1.5, sse: 5.0}}
  - id: measures.continuous.penguins
    provenance: oracle
    result:
      n: 7.0
      nll: 21.88607813679445
      null_nll: 29.09690311179598
      generalized_r2: 0.8725760683760683
      entropy_r2: 0.24782104636002453
      rmse: 5.515950895875916
      mad: 4.485714285714287
      sse: 212.98000000000022
    mistakes:
      entropy-as-ratio: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.8725760683760683, entropy_r2: 0.7521789536399754, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      entropy-categorical-only: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.8725760683760683, entropy_r2: null, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      gaussian-n-minus-1: {result: {n: 7.0, nll: 22.42560551618985, null_nll: 29.636430491191387, generalized_r2: 0.8725760683760683, entropy_r2: 0.24330949630201767, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      gaussian-no-constant: {result: {n: 7.0, nll: 11.953508404361738, null_nll: 19.164333379363274, generalized_r2: 0.8725760683760683, entropy_r2: 0.3762627602150966, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      gaussian-sign: {result: {n: 7.0, nll: -21.88607813679445, null_nll: -29.09690311179598, generalized_r2: -6.847819379418583, entropy_r2: 0.24782104636002453, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      gaussian-unit-variance: {result: {n: 7.0, nll: 112.92256973243282, null_nll: 842.1468554467184, generalized_r2: 1.0, entropy_r2: 0.8659110712079631, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      mad-as-median: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.8725760683760683, entropy_r2: 0.24782104636002453, rmse: 5.515950895875916, mad: 3.0, sse: 212.98000000000022}}
      missing-actual-as-zero: {result: {n: 8.0, nll: 45.03346422730021, null_nll: 45.02352651620857, generalized_r2: -0.002487516520982948, entropy_r2: -0.00022072262793675066, rmse: 67.3730101746983, mad: 27.675, sse: 36312.98}}
      null-n-minus-1: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.136430491191387, generalized_r2: 0.874007039685764, entropy_r2: 0.2488414755056865, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      r2-no-two: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.6430351114970385, entropy_r2: 0.24782104636002453, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      r2-rescaled-continuous: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.8727900840945821, entropy_r2: 0.24782104636002453, rmse: 5.515950895875916, mad: 4.485714285714287, sse: 212.98000000000022}}
      rmse-n-minus-1: {result: {n: 7.0, nll: 21.88607813679445, null_nll: 29.09690311179598, generalized_r2: 0.8725760683760683, entropy_r2: 0.24782104636002453, rmse: 5.95790791022039, mad: 4.485714285714287, sse: 212.98000000000022}}
  - id: measures.from-sse.plain
    provenance: oracle
    result: {nll: 23.863868097586263, rmse: 1.7677669529663689}
    mistakes:
      gaussian-n-minus-1: {result: {nll: 24.38593635952404, rmse: 1.7677669529663689}}
      gaussian-no-constant: {result: {nll: 6.836605699130189, rmse: 1.7677669529663689}}
      gaussian-sign: {result: {nll: -23.863868097586263, rmse: 1.7677669529663689}}
      gaussian-unit-variance: {result: {nll: 29.777262398456074, rmse: 1.7677669529663689}}
      rmse-n-minus-1: {result: {nll: 23.863868097586263, rmse: 1.846372364689991}}
  - id: measures.from-sse.negative-nll
    provenance: oracle
    result: {nll: -16.203229001778748, rmse: 0.023904572186687872}
    mistakes:
      gaussian-n-minus-1: {result: {nll: -15.663701622383346, rmse: 0.023904572186687872}}
      gaussian-no-constant: {result: {nll: -26.13579873421146, rmse: 0.023904572186687872}}
      gaussian-sign: {result: {nll: 16.203229001778748, rmse: 0.023904572186687872}}
      gaussian-unit-variance: {result: {nll: 6.434569732432709, rmse: 0.023904572186687872}}
      rmse-n-minus-1: {result: {nll: -16.203229001778748, rmse: 0.025819888974716113}}
  - id: measures.from-sse.fractional-n
    provenance: oracle
    result: {nll: 1.6082662307500528, rmse: 2.0655911179772892}
    mistakes:
      gaussian-n-minus-1: {result: {nll: "nan", rmse: 2.0655911179772892}}
      gaussian-no-constant: {result: {nll: 0.5440623308465482, rmse: 2.0655911179772892}}
      gaussian-sign: {result: {nll: -1.6082662307500528, rmse: 2.0655911179772892}}
      gaussian-unit-variance: {result: {nll: 2.2892038999035047, rmse: 2.0655911179772892}}
      rmse-n-minus-1: {result: {nll: 1.6082662307500528, rmse: 3.5777087639996634}}
  - id: measures.from-sse.perfect
    provenance: oracle
    result: {nll: "-inf", rmse: 0.0}
    mistakes:
      gaussian-sign: {result: {nll: "inf", rmse: 0.0}}
      gaussian-unit-variance: {result: {nll: 4.594692666023364, rmse: 0.0}}
      sse-floored: {result: {nll: -66.00645490488326, rmse: 0.0}}
    constants:
      sse-floored: [{result: {nll: -14.19829031251723, rmse: 0.0}}, {result: {nll: -31.467678509972572, rmse: 0.0}}, {result: {nll: -48.737066707427914, rmse: 0.0}}, {result: {nll: -66.00645490488326, rmse: 0.0}}, {result: {nll: -83.2758431023386, rmse: 0.0}}, {result: {nll: -100.54523129979394, rmse: 0.0}}, {result: {nll: -227.18741141446645, rmse: 0.0}}, {result: {nll: -1769.919423720477, rmse: 0.0}}]
  - id: measures.from-sse.no-rows
    provenance: oracle
    error: no_data
  - id: measures.from-sse.negative-sse
    provenance: oracle
    error: invalid_argument
  - id: measures.from-sse.negative-n
    provenance: oracle
    error: invalid_argument
