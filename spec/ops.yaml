# Every op of protocol.md, under the page that gives its arguments and its result.
#   kind      formula: numbers are compared. decision: a choice is. fit: a model is judged by rules.
#   levels    The levels that use the op. Past the first, its requests use more features.
#   clauses   Those that every generated request of the op tests. A committed case names its own.
#   fields    The clause that a wrong value breaks, for each field of a result with several. A field
#             is found by its name at any depth. Any other fault breaks the first of `clauses`.
#     clause                The clause, unless one of the next three applies.
#     robust, categorical   The clause for a response of that kind.
#     undefined             The clause where the right value is undefined or infinite.
#     from                  Fields beside it that it is computed from. If one is wrong, only that
#                           field's clause is broken.
#   shared    The clause that is broken in their place, if fields of several clauses are wrong.
version: 1

ops:
  # 01-design.md
  design.levels: {kind: formula, levels: [core], clauses: [DESIGN-LEVELS]}
  design.rows: {kind: formula, levels: [core, pro], clauses: [DESIGN-ROW, DESIGN-EFFECT]}
  design.scaling:
    kind: formula
    levels: [core, pro]
    clauses: [DESIGN-SCALING, DESIGN-CONSTANT]
    fields: {centers: DESIGN-SCALING, scales: DESIGN-SCALING, scaled: DESIGN-SCALING}
  design.unscale: {kind: formula, levels: [core], clauses: [DESIGN-UNSCALE]}
  design.coding:
    kind: formula
    levels: [pro]
    clauses: [DESIGN-CODING]
    fields:
      mean: DESIGN-CODING
      indicator: DESIGN-CODING
      levels: DESIGN-CODING
      missing_level: DESIGN-CODING

  # 02-johnson.md
  johnson.transform: {kind: formula, levels: [pro]}
  johnson.likelihood: {kind: formula, levels: [pro], clauses: [JOHNSON-LIKELIHOOD]}
  johnson.choose: {kind: decision, levels: [pro], clauses: [JOHNSON-CHOICE]}
  fit.johnson: {kind: fit, levels: [pro]}

  # 03-network.md
  network.activation: {kind: formula, levels: [core, pro]}
  network.forward:
    kind: formula
    levels: [core, pro]
    clauses: [NET-FORWARD]
    fields: {nodes: NET-FORWARD, outputs: NET-FORWARD}
  network.probabilities: {kind: formula, levels: [core], clauses: [NET-PROBABILITY]}
  network.log_odds: {kind: formula, levels: [core], clauses: [NET-LOG-ODDS]}
  model.predict:
    kind: formula
    levels: [core, pro]
    clauses: [NET-PREDICT, NET-FORWARD]
    fields: {predictions: NET-PREDICT, reasons: NET-PREDICT}
  network.most_likely: {kind: decision, levels: [core], clauses: [NET-MOST-LIKELY]}

  # 04-likelihood.md
  likelihood.gaussian: {kind: formula, levels: [core, pro], clauses: [LIK-GAUSSIAN]}
  likelihood.multinomial: {kind: formula, levels: [core, pro], clauses: [LIK-MULTINOMIAL]}
  likelihood.total:
    kind: formula
    levels: [core, pro]
    clauses: [LIK-TOTAL]
    fields: {by_response: LIK-TOTAL, nll: LIK-TOTAL}
  likelihood.laplacian: {kind: formula, levels: [pro], clauses: [LIK-LAPLACIAN]}

  # 05-objective.md
  penalty.value: {kind: formula, levels: [core, pro], clauses: [PEN-SCOPE]}
  objective.value:
    kind: formula
    levels: [core, pro]
    clauses: [OBJ-VALUE]
    fields:
      nll: LIK-TOTAL
      penalty: PEN-SCOPE
      objective: {clause: OBJ-VALUE, from: [nll, penalty]}
  objective.gradient:
    kind: formula
    levels: [core, pro]
    clauses: [OBJ-GRADIENT]
    fields: {hidden: OBJ-GRADIENT, output: OBJ-GRADIENT}

  # 06-measures.md
  likelihood.null:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-NULL]
    fields: {nll: {clause: MEASURE-NULL, robust: MEASURE-NULL-ROBUST}}
  measures.r2:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-R2-CONTINUOUS, MEASURE-R2-CATEGORICAL, MEASURE-ENTROPY, MEASURE-UNDEFINED]
    fields: &measures
      n: {clause: MEASURE-ERRORS, categorical: MEASURE-CONFUSION}
      nll: {clause: LIK-GAUSSIAN, robust: LIK-LAPLACIAN, categorical: LIK-MULTINOMIAL}
      null_nll: {clause: MEASURE-NULL, robust: MEASURE-NULL-ROBUST}
      generalized_r2:
        clause: MEASURE-R2-CONTINUOUS
        categorical: MEASURE-R2-CATEGORICAL
        undefined: MEASURE-UNDEFINED
        from: [nll, null_nll, n]
      entropy_r2: {clause: MEASURE-ENTROPY, undefined: MEASURE-UNDEFINED, from: [nll, null_nll]}
      sse: MEASURE-ERRORS
      rmse: {clause: MEASURE-ERRORS, categorical: MEASURE-ERRORS-CATEGORICAL}
      mad: {clause: MEASURE-ERRORS, categorical: MEASURE-ERRORS-CATEGORICAL}
      confusion: MEASURE-CONFUSION
      confusion_rates: MEASURE-CONFUSION
      misclassification: MEASURE-CONFUSION
  measures.r_square:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-R2-CONTINUOUS]
    fields: *measures
  measures.errors:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-ERRORS]
    fields: *measures
  measures.confusion:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-CONFUSION]
    fields: *measures
  measures.continuous:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-R2-CONTINUOUS, MEASURE-ERRORS, MEASURE-NULL, MEASURE-ENTROPY]
    fields: *measures
  measures.categorical:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-R2-CATEGORICAL, MEASURE-ERRORS-CATEGORICAL, MEASURE-CONFUSION, MEASURE-NULL,
              MEASURE-ENTROPY]
    fields: *measures
  measures.from_sse:
    kind: formula
    levels: [core, pro]
    clauses: [LIK-GAUSSIAN, MEASURE-ERRORS]
    fields: *measures
  measures.from_confusion:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-CONFUSION, MEASURE-R2-CATEGORICAL, MEASURE-NULL]
    fields: *measures
  model.evaluate:
    kind: formula
    levels: [core, pro]
    clauses: [MEASURE-SETS]
    fields: *measures
    shared: MEASURE-SETS

  # 07-decisions.md
  stopping.early:
    kind: decision
    levels: [core]
    clauses: [DECIDE-STOPPING, DECIDE-BEST]
    fields: {kept: DECIDE-STOPPING, last: DECIDE-STOPPING}
  search.penalty: {kind: decision, levels: [core], clauses: [DECIDE-PENALTY, DECIDE-BEST]}
  kfold.penalty: {kind: decision, levels: [core], clauses: [DECIDE-KFOLD-PENALTY, DECIDE-BEST]}
  kfold.fold: {kind: decision, levels: [core], clauses: [DECIDE-KFOLD-FOLD, DECIDE-BEST]}
  search.tour: {kind: decision, levels: [pro], clauses: [DECIDE-TOURS]}
  validation.column:
    kind: decision
    levels: [pro]
    clauses: [DECIDE-COLUMN]
    fields: {sets: DECIDE-COLUMN, folds: DECIDE-COLUMN}

  # 08-boosting.md
  boosting.offsets: {kind: formula, levels: [pro], clauses: [BOOST-OFFSET]}
  boosting.working_response: {kind: formula, levels: [pro], clauses: [BOOST-WORKING]}
  boosting.combine: {kind: formula, levels: [pro], clauses: [BOOST-LAST]}
  boosting.flatten:
    kind: formula
    levels: [pro]
    clauses: [BOOST-FLATTEN, BOOST-LAST]
    fields: {hidden: BOOST-FLATTEN, output: BOOST-FLATTEN}
  boosting.stages: {kind: decision, levels: [pro], clauses: [BOOST-STAGES]}

  # 09-fitting.md
  fit.network: {kind: fit, levels: [core, pro]}

  # 14-behaviour.md
  fit.predict: {kind: fit, levels: [behaviour, behaviour-pro]}

  # 10-legacy.md
  legacy.loss:
    kind: formula
    levels: [legacy]
    clauses: [LEGACY-LOSS]
    fields: {weights: LEGACY-LOSS, loss: LEGACY-LOSS}
  legacy.objective:
    kind: formula
    levels: [legacy]
    clauses: [LEGACY-OBJECTIVE]
    fields: {objective: LEGACY-OBJECTIVE, hidden: LEGACY-OBJECTIVE, output: LEGACY-OBJECTIVE}
  legacy.null: {kind: formula, levels: [legacy], clauses: [LEGACY-NULL]}
  legacy.sequence: {kind: decision, levels: [legacy], clauses: [LEGACY-SEQUENCE]}
  legacy.choose: {kind: decision, levels: [legacy], clauses: [LEGACY-SEQUENCE]}
  fit.legacy: {kind: fit, levels: [legacy]}

  # 11-constraints.md
  constraints.unflatten: {kind: formula, levels: [extended], clauses: [CONSTRAIN-ORDER]}
  constraints.fixed:
    kind: formula
    levels: [extended]
    clauses: [CONSTRAIN-EXCLUDE, CONSTRAIN-CONSTANTS]
    fields: {positions: CONSTRAIN-EXCLUDE, layers: CONSTRAIN-EXCLUDE}
  constraints.groups: {kind: formula, levels: [extended], clauses: [CONSTRAIN-GROUPS]}

  # 12-criteria.md
  criteria.df:
    kind: formula
    levels: [extended]
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    fields: {df_parameters: DF-PARAMETERS, df_rank: DF-RANK, df_trace: DF-TRACE}
  criteria.information:
    kind: formula
    levels: [extended]
    clauses: [CRITERIA-INFORMATION]
    fields:
      variance: CRITERIA-INFORMATION
      aic: CRITERIA-INFORMATION
      bic: CRITERIA-INFORMATION
      gic: CRITERIA-INFORMATION
  criteria.deviance:
    kind: formula
    levels: [extended]
    clauses: [CRITERIA-DEVIANCE]
    fields: {aic: CRITERIA-DEVIANCE, bic: CRITERIA-DEVIANCE, gic: CRITERIA-DEVIANCE}
  criteria.coarse:
    kind: formula
    levels: [extended]
    clauses: [CRITERIA-COARSE]
    fields:
      sse: CRITERIA-COARSE
      parameters: CRITERIA-COARSE
      aic: CRITERIA-COARSE
      bic: CRITERIA-COARSE
  tuning.grid: {kind: decision, levels: [extended], clauses: [TUNE-GRID]}
  tuning.rank: {kind: decision, levels: [extended], clauses: [TUNE-RANK]}

  # 13-pca.md
  pca.variances:
    kind: formula
    levels: [extended]
    clauses: [PCA-VARIANCES]
    fields: {centers: PCA-VARIANCES, scales: PCA-VARIANCES, variances: PCA-VARIANCES}
  pca.decompose:
    kind: formula
    levels: [extended]
    clauses: [PCA-LOADINGS, PCA-SCORES]
    fields: {loadings: PCA-LOADINGS, scores: {clause: PCA-SCORES, from: [loadings]}}
  pca.reconstruct: {kind: formula, levels: [extended], clauses: [PCA-RECONSTRUCT]}
  pca.project: {kind: formula, levels: [extended], clauses: [PCA-SCORES]}

# A generated request also tests the clause of each feature that it uses, and has the highest level
# of its clauses. It uses a feature when it has a value at one of the places `at`. A place is a JSON
# Pointer into the arguments, or into their `model`, where * stands for each item of a list.
#   is           That value must be this one.
#   fractional   That value must be a number that is not whole.
#   and_at       There must be a value at this place too.
#   ops          The feature is one of these ops only.
features:
  - clause: NET-TANH
    at: &activations [/activation, /hidden/*/activations/*, /stages/*/hidden/*/activations/*]
    is: tanh
  - {clause: PEN-SQUARED, at: [/penalty], is: squared}
  - {clause: JOHNSON-SU, at: [/transform/family, /inputs/*/transform/family], is: su}
  - {clause: JOHNSON-SB, at: [/transform/family, /inputs/*/transform/family], is: sb}
  - {clause: JOHNSON-CLAMP, at: [/transform/clamp, /inputs/*/transform/clamp]}
  - {clause: DESIGN-MISSING-CONTINUOUS, at: [/inputs/*/mean]}
  - {clause: DESIGN-MISSING-CATEGORICAL, at: [/inputs/*/missing_level], is: true}
  - {clause: NET-GAUSSIAN, at: *activations, is: gaussian}
  - {clause: NET-LINEAR, at: *activations, is: linear}
  - {clause: LIK-LAPLACIAN, at: &robust [/robust, /response/robust, /responses/*/robust], is: true}
  - {clause: LIK-FREQUENCY, at: [/frequencies]}
  - {clause: PEN-ABSOLUTE, at: [/penalty], is: absolute}
  - {clause: PEN-DECAY, at: [/penalty], is: weight-decay}
  - {clause: PEN-NONE, at: [/penalty], is: none}
  - {clause: OBJ-OFFSET, at: [/offsets]}
  - clause: LIK-FREQUENCY
    ops: [measures.r2, measures.from_sse, measures.from_confusion]
    at: [/n, /confusion/*/*]
    fractional: true
  - {clause: NET-TWO-LAYERS, at: [/hidden/1]}
  - {clause: LIK-MIXED, at: [/responses/*/levels, /responses/*/robust], and_at: /responses/1}
  - clause: MEASURE-NULL-ROBUST
    ops: [likelihood.null, measures.continuous, model.evaluate]
    at: *robust
    is: true
