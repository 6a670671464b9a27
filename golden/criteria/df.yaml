version: 1
goldens:
  - id: criteria.df.one-node
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 4.0}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
  - id: criteria.df.excluded
    provenance: oracle
    result: {df_parameters: 5, df_rank: 5, df_trace: 3.7442630447224046}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.1282979425061725}}
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 5, df_trace: 3.7442630447224046}}
      df-without-sigma: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.9043103457770685}}
      exclude-intercept-last: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.078264768104636}}
      exclude-to-before-from: {error: invalid_argument}
      logistic-nodes: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.1167757897951196}}
      node-intercept-dropped: {result: {df_parameters: 5, df_rank: 4, df_trace: 2.2599454225174322}}
      node-intercept-first: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.176127814501158}}
      output-activated: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.00082033474173}}
      output-intercept-dropped: {result: {df_parameters: 5, df_rank: 4, df_trace: 2.927534324106035}}
      penalised-intercept: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.1293460134856184}}
      penalised-output-weights: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.210326832716963}}
      penalty-spares-first-weight: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.150982140371615}}
      tanh-half: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.3435115568646885}}
      tanh-slope-twice: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.8342665803356355}}
      trace-ridge-halved: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.990144580726885}}
  - id: criteria.df.excluded-slope
    provenance: oracle
    result: {df_parameters: 3, df_rank: 3, df_trace: 3.0}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.2461286388053496}}
      df-without-intercepts: {result: {df_parameters: 1, df_rank: 3, df_trace: 3.0}}
      exclude-intercept-last: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.2992270990622425}}
      exclude-to-before-from: {error: invalid_argument}
      node-intercept-dropped: {result: {df_parameters: 3, df_rank: 2, df_trace: 2.0}}
      output-intercept-dropped: {result: {df_parameters: 3, df_rank: 2, df_trace: 2.0}}
      penalised-intercept: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.4309826940067145}}
      penalised-output-weights: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.636767425651644}}
      penalty-spares-first-weight: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.4309826940067145}}
  - id: criteria.df.all-excluded
    provenance: oracle
    result: {df_parameters: 0, df_rank: 0, df_trace: 0.0}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.2461286388053496}}
      exclude-to-before-from: {error: invalid_argument}
  - id: criteria.df.zero-weight-is-free
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.5446035424813402}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.5446035424813402}}
      df-without-sigma: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.4408314359989944}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0297509536259226}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.548634633753975}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 2, df_trace: 2.0}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0909761398736024}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.55012773785872}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.264330257123792}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.3536331911929245}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.717098656599265}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.1670247180075335}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.1934073399318152}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.705169355764208}}
  - id: criteria.df.fewer-rows-than-weights
    provenance: oracle
    result: {df_parameters: 7, df_rank: 3, df_trace: 3.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
  - id: criteria.df.linear-nodes
    provenance: oracle
    result: {df_parameters: 9, df_rank: 3, df_trace: 3.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 6, df_rank: 3, df_trace: 3.0}}
      linear-rectified: {result: {df_parameters: 9, df_rank: 5, df_trace: 5.0}}
      rank-assumed-full: {result: {df_parameters: 9, df_rank: 7, df_trace: 7.0}}
  - id: criteria.df.twin-nodes
    provenance: oracle
    result: {df_parameters: 7, df_rank: 4, df_trace: 4.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}}
      node-intercept-dropped: {result: {df_parameters: 7, df_rank: 3, df_trace: 3.0}}
      output-intercept-dropped: {result: {df_parameters: 7, df_rank: 3, df_trace: 3.0}}
      rank-assumed-full: {result: {df_parameters: 7, df_rank: 7, df_trace: 7.0}}
  - id: criteria.df.dead-node
    provenance: oracle
    result: {df_parameters: 7, df_rank: 5, df_trace: 5.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 5, df_trace: 5.0}}
      node-intercept-dropped: {result: {df_parameters: 7, df_rank: 4, df_trace: 4.0}}
      output-intercept-dropped: {result: {df_parameters: 7, df_rank: 4, df_trace: 4.0}}
      rank-assumed-full: {result: {df_parameters: 7, df_rank: 7, df_trace: 7.0}}
  - id: criteria.df.small-column
    provenance: oracle
    result: {df_parameters: 2, df_rank: 2, df_trace: 2.0}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 4, df_rank: 2, df_trace: 2.0}}
      df-without-intercepts: {result: {df_parameters: 1, df_rank: 2, df_trace: 2.0}}
      exclude-to-before-from: {error: invalid_argument}
      output-intercept-dropped: {result: {df_parameters: 2, df_rank: 1, df_trace: 1.0}}
      rank-threshold-on-squares: {result: {df_parameters: 2, df_rank: 1, df_trace: 1.0}}
  - id: criteria.df.negligible-column
    provenance: oracle
    result: {df_parameters: 2, df_rank: 1, df_trace: 1.0}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 4, df_rank: 1, df_trace: 1.0}}
      df-without-intercepts: {result: {df_parameters: 1, df_rank: 1, df_trace: 1.0}}
      exclude-to-before-from: {error: invalid_argument}
      rank-assumed-full: {result: {df_parameters: 2, df_rank: 2, df_trace: 2.0}}
  - id: criteria.df.huge-residuals
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 4.0}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
  - id: criteria.df.two-levels
    provenance: oracle
    result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 3, df_trace: 3.0}}
      rank-assumed-full: {result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}}
  - id: criteria.df.no-rows
    provenance: oracle
    result: {df_parameters: 4, df_rank: 0, df_trace: 0.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 0, df_trace: 0.0}}
  - id: criteria.df.missing-rows
    provenance: oracle
    result: {df_parameters: 4, df_rank: 2, df_trace: 2.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 2, df_trace: 2.0}}
      missing-actual-as-zero: {result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}}
  - id: criteria.df.squared
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.3032888294851195}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.3032888294851195}}
      df-without-sigma: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.2017620577958215}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.008446682103225}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.3324455674499225}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.005942344724481}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0284072109716513}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.2293784777299037}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.814371848861226}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0031224378491665}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.4357208703417483}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.071565859023074}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.074173235890883}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.465420745768131}}
  - id: criteria.df.two-nodes
    provenance: oracle
    result: {df_parameters: 7, df_rank: 7, df_trace: 5.302848275624002}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 7, df_trace: 5.302848275624002}}
      df-without-sigma: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.4319357014234555}}
      logistic-nodes: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.008962126724536}}
      node-intercept-dropped: {result: {df_parameters: 7, df_rank: 5, df_trace: 3.038017141222198}}
      node-intercept-first: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.081120661259692}}
      output-activated: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.000081298759893}}
      output-intercept-dropped: {result: {df_parameters: 7, df_rank: 6, df_trace: 4.365611059627641}}
      penalised-intercept: {result: {df_parameters: 7, df_rank: 7, df_trace: 4.6326923306410634}}
      penalised-output-weights: {result: {df_parameters: 7, df_rank: 7, df_trace: 4.701571691771517}}
      penalty-spares-first-weight: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.249971712023015}}
      tanh-half: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.03050728698046}}
      tanh-slope-twice: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.1710756479780935}}
      trace-ridge-halved: {result: {df_parameters: 7, df_rank: 7, df_trace: 5.51416939987263}}
  - id: criteria.df.heavy-penalty
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.0013042417590556}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.0013042417590556}}
      df-without-sigma: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.000757703328871}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.000025555255861}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.0014917867968025}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0000179332802093}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.000087705630857}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.000892164938319}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.004723164226703}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.0106735438959324}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.002311163882315}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.000231193501952}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0002402892713826}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0026050858563513}}
  - id: criteria.df.penalty-sets-the-threshold
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 2.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 2.0}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.0}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 1.0}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 1.0000000001697344}}
      rank-threshold-on-squares: {result: {df_parameters: 4, df_rank: 2, df_trace: 5.336701253279312e-19}}
  - id: criteria.df.twin-nodes-penalised
    provenance: oracle
    result: {df_parameters: 7, df_rank: 4, df_trace: 3.23825057864108}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.23825057864108}}
      df-without-sigma: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.219264589247759}}
      logistic-nodes: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.009196858823704}}
      node-intercept-dropped: {result: {df_parameters: 7, df_rank: 3, df_trace: 2.2551266230808418}}
      node-intercept-first: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.008212357895943}}
      output-activated: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.069808257190319}}
      output-intercept-dropped: {result: {df_parameters: 7, df_rank: 3, df_trace: 2.1961132220053345}}
      penalised-intercept: {result: {df_parameters: 7, df_rank: 4, df_trace: 2.672652507323891}}
      penalised-output-weights: {result: {df_parameters: 7, df_rank: 4, df_trace: 2.9907077230704426}}
      penalty-spares-first-weight: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.3568284059365605}}
      rank-assumed-full: {result: {df_parameters: 7, df_rank: 7, df_trace: 3.23825057864108}}
      tanh-half: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.055179608342502}}
      tanh-slope-twice: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.0544289375979603}}
      trace-ridge-halved: {result: {df_parameters: 7, df_rank: 4, df_trace: 3.38481803723855}}
  - id: criteria.df.perfect-fit
    provenance: oracle
    result: {df_parameters: 3, df_rank: 2, df_trace: 1.8636363636363635}
    mistakes:
      df-counts-excluded: {result: {df_parameters: 4, df_rank: 2, df_trace: 2.0}}
      df-without-intercepts: {result: {df_parameters: 1, df_rank: 2, df_trace: 1.8636363636363635}}
      exclude-intercept-last: {result: {df_parameters: 3, df_rank: 2, df_trace: 2.0}}
      exclude-to-before-from: {error: invalid_argument}
      linear-rectified: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.5714285714285716}}
      node-intercept-dropped: {result: {df_parameters: 3, df_rank: 2, df_trace: 1.9620253164556962}}
      node-intercept-first: {result: {df_parameters: 3, df_rank: 2, df_trace: 2.0}}
      output-activated: {result: {df_parameters: 3, df_rank: 2, df_trace: 1.000655855705108}}
      penalty-spares-first-weight: {result: {df_parameters: 3, df_rank: 2, df_trace: 2.0}}
      rank-assumed-full: {result: {df_parameters: 3, df_rank: 3, df_trace: 1.8636363636363635}}
      trace-ridge-halved: {result: {df_parameters: 3, df_rank: 2, df_trace: 1.9268292682926829}}
  - id: criteria.df.levels-with-frequencies
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.115780797151601}
    mistakes:
      df-weights-unrooted: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.042999461270089}}
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.115780797151601}}
      frequencies-ignored: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.1183620582005247}}
      frequencies-truncated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0763410189786775}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0043553353077392}}
      multinomial-sign: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.538423175997026}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.144704877072458}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0050851525774323}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0228907319788685}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.122142612943817}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.582182899595582}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.608722437565382}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.323127553220094}}
      reference-not-summed: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.1961245003474206}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0212419352616995}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.008282556506021}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.207533231342876}}
  - id: criteria.df.perfect-fit-all-free
    provenance: oracle
    result: {df_parameters: 5, df_rank: 3, df_trace: 2.859154929577465}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 3, df_trace: 2.859154929577465}}
      linear-rectified: {result: {df_parameters: 5, df_rank: 4, df_trace: 3.89334548769371}}
      node-intercept-dropped: {result: {df_parameters: 5, df_rank: 3, df_trace: 2.9606299212598426}}
      node-intercept-first: {result: {df_parameters: 5, df_rank: 3, df_trace: 3.0}}
      output-activated: {result: {df_parameters: 5, df_rank: 3, df_trace: 2.000009183897792}}
      penalised-output-weights: {result: {df_parameters: 5, df_rank: 3, df_trace: 2.617453069507864}}
      penalty-spares-first-weight: {result: {df_parameters: 5, df_rank: 3, df_trace: 3.0}}
      rank-assumed-full: {result: {df_parameters: 5, df_rank: 4, df_trace: 2.859154929577465}}
      trace-ridge-halved: {result: {df_parameters: 5, df_rank: 3, df_trace: 2.9242424242424243}}
  - id: criteria.df.two-responses
    provenance: oracle
    result: {df_parameters: 6, df_rank: 6, df_trace: 5.425440072559504}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 6, df_trace: 5.425440072559504}}
      df-without-sigma: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.718447493980198}}
      incomplete-rows-dropped: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.398908829400186}}
      logistic-nodes: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.014224928967305}}
      missing-actual-as-zero: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.4097784124614385}}
      node-intercept-dropped: {result: {df_parameters: 6, df_rank: 5, df_trace: 4.439294218802284}}
      node-intercept-first: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.010984029603755}}
      output-activated: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.028418086695086}}
      output-intercept-dropped: {result: {df_parameters: 6, df_rank: 4, df_trace: 3.3016357577616344}}
      penalised-intercept: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.084980232572895}}
      penalised-output-weights: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.306296213205243}}
      penalty-spares-first-weight: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.621602447018817}}
      tanh-half: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.12754092905493}}
      tanh-slope-twice: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.124571809713946}}
      trace-ridge-halved: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.5969245298339185}}
  - id: criteria.df.three-levels
    provenance: oracle
    result: {df_parameters: 6, df_rank: 6, df_trace: 5.360932309889621}
    mistakes:
      df-weights-unrooted: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.1304271848334135}}
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 6, df_trace: 5.360932309889621}}
      logistic-nodes: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.042585362287147}}
      multinomial-sign: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.648047602842608}}
      node-intercept-dropped: {result: {df_parameters: 6, df_rank: 5, df_trace: 4.383900930453453}}
      node-intercept-first: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.07903906766005}}
      output-activated: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.113053695377665}}
      output-intercept-dropped: {result: {df_parameters: 6, df_rank: 4, df_trace: 3.355196332881864}}
      penalised-intercept: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.942153381184966}}
      penalised-output-weights: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.374381000876686}}
      penalty-spares-first-weight: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.504463058726294}}
      reference-not-summed: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.3697295579065605}}
      tanh-half: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.140968180563292}}
      tanh-slope-twice: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.078616287703492}}
      trace-ridge-halved: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.530419194645903}}
  - id: criteria.df.five-levels
    provenance: oracle
    result: {df_parameters: 10, df_rank: 10, df_trace: 9.3848526675021}
    mistakes:
      df-weights-unrooted: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.107888264267102}}
      df-without-intercepts: {result: {df_parameters: 5, df_rank: 10, df_trace: 9.3848526675021}}
      logistic-nodes: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.049835098497521}}
      multinomial-sign: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.69409340539536}}
      node-intercept-dropped: {result: {df_parameters: 10, df_rank: 9, df_trace: 8.41110448157619}}
      node-intercept-first: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.088211335593515}}
      output-activated: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.125366776337257}}
      output-intercept-dropped: {result: {df_parameters: 10, df_rank: 6, df_trace: 5.374390622879402}}
      penalised-intercept: {result: {df_parameters: 10, df_rank: 10, df_trace: 8.976679812047}}
      penalised-output-weights: {result: {df_parameters: 10, df_rank: 10, df_trace: 7.110861254840809}}
      penalty-spares-first-weight: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.50873874850153}}
      reference-not-summed: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.388940831215548}}
      tanh-half: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.152382028605981}}
      tanh-slope-twice: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.084403367655415}}
      trace-ridge-halved: {result: {df_parameters: 10, df_rank: 10, df_trace: 9.55580304899332}}
  - id: criteria.df.robust
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.3032888294851195}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.3032888294851195}}
      df-without-sigma: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.2017620577958215}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.008446682103225}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.3324455674499225}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.005942344724481}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0284072109716513}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.2293784777299037}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.814371848861226}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0031224378491665}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.4357208703417483}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.071565859023074}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.074173235890883}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.465420745768131}}
  - id: criteria.df.absolute
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 4.0}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
  - id: criteria.df.no-penalty
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 4.0}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 4.0}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 3.0}}
  - id: criteria.df.decay
    provenance: oracle
    result: {df_parameters: 5, df_rank: 5, df_trace: 4.200655045578258}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 5, df_trace: 4.200655045578258}}
      df-without-sigma: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.426003643749267}}
      logistic-nodes: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.017800246891666}}
      node-intercept-dropped: {result: {df_parameters: 5, df_rank: 4, df_trace: 3.31042936448536}}
      node-intercept-first: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.060275667380316}}
      output-activated: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.010848862660278}}
      output-intercept-dropped: {result: {df_parameters: 5, df_rank: 4, df_trace: 3.224842593784558}}
      penalised-intercept: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.3285114477228532}}
      penalty-spares-first-weight: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.10681470250057}}
      tanh-half: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.077647835160073}}
      tanh-slope-twice: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.086917861249921}}
      trace-decay-as-squared: {result: {df_parameters: 5, df_rank: 5, df_trace: 3.4214695012218588}}
      trace-ridge-halved: {result: {df_parameters: 5, df_rank: 5, df_trace: 4.334242622503815}}
  - id: criteria.df.frequencies
    provenance: oracle
    result: {df_parameters: 4, df_rank: 4, df_trace: 3.2699397949793987}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 2, df_rank: 4, df_trace: 3.2699397949793987}}
      df-without-sigma: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.182242227728487}}
      frequencies-as-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.1977537304730332}}
      frequencies-ignored: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.3032888294851195}}
      frequencies-truncated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.2370122623056052}}
      logistic-nodes: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0070730362731535}}
      node-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.3627136897507715}}
      node-intercept-first: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0064216332337996}}
      output-activated: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.011152390233929}}
      output-intercept-dropped: {result: {df_parameters: 4, df_rank: 3, df_trace: 2.185626138698141}}
      penalised-intercept: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.8577970637213745}}
      penalised-output-weights: {result: {df_parameters: 4, df_rank: 4, df_trace: 2.991063916894423}}
      penalty-spares-first-weight: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.3666271044308127}}
      tanh-half: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.0416996486694727}}
      tanh-slope-twice: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.059638185396048}}
      trace-ridge-halved: {result: {df_parameters: 4, df_rank: 4, df_trace: 3.4251221924796487}}
  - id: criteria.df.mixed
    provenance: oracle
    result: {df_parameters: 8, df_rank: 8, df_trace: 7.470744695219229}
    mistakes:
      df-weights-unrooted: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.430913300074029}}
      df-without-intercepts: {result: {df_parameters: 4, df_rank: 8, df_trace: 7.470744695219229}}
      df-without-sigma: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.60345669673667}}
      frequencies-as-weights: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.4073890215910625}}
      frequencies-ignored: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.408712521186864}}
      frequencies-truncated: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.436998912040203}}
      gaussian-node-half: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.139063040240213}}
      gaussian-slope-no-two: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.18191162214874}}
      incomplete-rows-dropped: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.369021958767242}}
      missing-actual-as-zero: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.484827430494334}}
      multinomial-sign: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.56897265163055}}
      node-intercept-dropped: {result: {df_parameters: 8, df_rank: 7, df_trace: 6.358678600148756}}
      node-intercept-first: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.302494730750486}}
      output-activated: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.238970103882388}}
      output-intercept-dropped: {result: {df_parameters: 8, df_rank: 5, df_trace: 4.851032683699015}}
      penalised-intercept: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.1508308949633435}}
      penalised-output-weights: {result: {df_parameters: 8, df_rank: 8, df_trace: 4.8863100853626324}}
      penalty-spares-first-weight: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.503051983215747}}
      reference-not-summed: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.473038491396827}}
      trace-ridge-halved: {result: {df_parameters: 8, df_rank: 8, df_trace: 7.6401446787459735}}
  - id: criteria.df.two-layers
    provenance: oracle
    result: {df_parameters: 6, df_rank: 6, df_trace: 4.118312507085374}
    mistakes:
      df-without-intercepts: {result: {df_parameters: 3, df_rank: 6, df_trace: 4.118312507085374}}
      df-without-sigma: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.361527155238174}}
      gaussian-node-half: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.06714438455608}}
      gaussian-slope-no-two: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.032391017721375}}
      logistic-nodes: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.013485511955239}}
      node-intercept-dropped: {result: {df_parameters: 6, df_rank: 4, df_trace: 2.170631385513487}}
      node-intercept-first: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.000000773380309}}
      output-activated: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.016859542117249}}
      output-intercept-dropped: {result: {df_parameters: 6, df_rank: 5, df_trace: 3.364454778946348}}
      penalised-intercept: {result: {df_parameters: 6, df_rank: 6, df_trace: 2.9836368830652855}}
      penalised-output-weights: {result: {df_parameters: 6, df_rank: 6, df_trace: 3.275435238500944}}
      penalty-first-layer-only: {result: {df_parameters: 6, df_rank: 6, df_trace: 5.00587578618635}}
      penalty-spares-first-weight: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.320906849776812}}
      second-layer-no-intercept: {result: {df_parameters: 6, df_rank: 5, df_trace: 3.2534121600278674}}
      second-layer-reads-sums: {result: {df_parameters: 6, df_rank: 4, df_trace: 3.4706040006748795}}
      tanh-half: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.05621245468233}}
      tanh-slope-twice: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.102735121853828}}
      trace-ridge-halved: {result: {df_parameters: 6, df_rank: 6, df_trace: 4.2121192168154575}}
  - id: criteria.df.exclude-out-of-range
    provenance: oracle
    error: invalid_argument
  - id: criteria.df.negative-lambda
    provenance: oracle
    error: invalid_argument
  - id: criteria.df.row-count
    provenance: oracle
    error: shape_mismatch
