# Which field of a case each symbol of the spec stands for. docs/equations.md explains the keys.
# An entry without `ops` is a part that others take in with `with`.

rows:
  indices: {i: actual/*}
  fields: {w_i: frequencies/i}
continuous:
  with: [rows]
  fields: {y_i: actual/i, f_i: predicted/i}
categorical:
  with: [rows]
  indices: {j: levels/*}
  fields: {y_i: actual/i in levels, k: count levels/*}

# 01-design.md
coding:
  ops: [design.coding]
  with: [transform]
  only: {transform/clamp: null}
  uses: {JOHNSON-SU: {transform/family: su}, JOHNSON-SB: {transform/family: sb}, DESIGN-CODING: null}
  indices: {i: training/*}
  fields: {x_i: training/i}
  compare: {reply/mean: \mu}
scaling:
  ops: [design.scaling]
  uses: {DESIGN-CONSTANT: null, DESIGN-SCALING: null}
  indices: {i: design/*, j: "design/0/:-1"}
  fields: {w_i: frequencies/i, "x_{ij}": design/i/j}
  compare: {reply/centers/j: c_j, reply/scales/j: s_j, reply/scaled/i/j: '\tilde x_{ij}'}
unscale:
  ops: [design.unscale]
  uses: {DESIGN-UNSCALE: null}
  indices: {h: weights/*, j: centers/*}
  fields: {\tilde\beta_j: weights/h/j, \tilde b: weights/h/-1, c_j: centers/j, s_j: scales/j}
  compare: {reply/weights/h/j: \beta_j, reply/weights/h/-1: b}

# 02-johnson.md
transform:
  uses: {JOHNSON-SU: {transform/family: su}, JOHNSON-SB: {transform/family: sb}}
  indices: {i: values/*}
  fields: {\gamma: transform/gamma, \delta: transform/delta, \xi: transform/location,
           \lambda: transform/scale, x: values/i, x_i: values/i, w_i: frequencies/i}
johnson:
  ops: [johnson.transform]
  with: [transform]
  only: {transform/clamp: null}
  compare: {reply/values/i: t(x)}
clamp:
  ops: [johnson.transform]
  with: [transform]
  only: {transform/clamp: any}
  uses: {JOHNSON-CLAMP: null}
  fields: {low: transform/clamp/0, high: transform/clamp/1}
  compare: {reply/values/i: \tilde t(x)}
johnson-likelihood:
  ops: [johnson.likelihood]
  with: [transform]
  uses: {JOHNSON-LIKELIHOOD#1: {transform/family: su}, JOHNSON-LIKELIHOOD#2: {transform/family: sb}}
  compare: {reply/nll: L}

# 03-network.md
activation:
  ops: [network.activation]
  uses: {NET-TANH: {activation: tanh}, NET-GAUSSIAN: {activation: gaussian}, NET-LINEAR: {activation: linear}}
  indices: {i: values/*}
  fields: {z: values/i}
  compare: {reply/values/i: a(z)}
network:
  only: {hidden/1: null, offsets: null}
  uses:
    NET-FORWARD: null
    NET-TANH: {hidden/0/activations/h: tanh}
    NET-GAUSSIAN: {hidden/0/activations/h: gaussian}
    NET-LINEAR: {hidden/0/activations/h: linear}
  indices: {i: design/*, h: hidden/0/weights/*, m: hidden/0/weights/0/*, u: output/*}
  fields: {x_m: design/i/m, '\beta_{hm}': hidden/0/weights/h/m, "v_{uh}": output/u/h, b_u: output/u/-1}
  same: {a_h: a}
forward:
  ops: [network.forward]
  with: [network]
  compare: {reply/nodes/0/i/h: H_h, reply/outputs/i/u: O_u}
probabilities:
  ops: [network.probabilities]
  uses: {NET-PROBABILITY: null}
  indices: {i: log_odds/*, j: reply/probabilities/i/*}
  fields: {\theta_j: log_odds/i/j, k: count reply/probabilities/i/*}
  compare: {reply/probabilities/i/j: p_j}
log-odds:
  ops: [network.log_odds]
  uses: {NET-LOG-ODDS: null}
  indices: {i: probabilities/*, j: "probabilities/i/:-1"}
  fields: {p_j: probabilities/i/j, k: count probabilities/i/*}
  compare: {reply/log_odds/i/j: \theta_j}

# 04-likelihood.md
gaussian:
  ops: [likelihood.gaussian]
  with: [continuous]
  uses: {LIK-GAUSSIAN: null}
  compare: {reply/nll: L}
laplacian:
  ops: [likelihood.laplacian]
  with: [continuous]
  uses: {LIK-LAPLACIAN: null}
  compare: {reply/nll: L}
log-odds-of-rows:
  uses: {LIK-MULTINOMIAL: null, NET-PROBABILITY: null}
  same: {"p_{ij}": p_j, \theta_j: '\theta_{ij}'}
multinomial:
  ops: [likelihood.multinomial]
  with: [categorical, log-odds-of-rows]
  fields: {'\theta_{ij}': log_odds/i/j}
  compare: {reply/nll: L}
responses:
  uses: {LIK-TOTAL: null}
  indices: {r: responses/*, i: actual/*/r}
  fields: {w_i: frequencies/i}
  same: {L_r: L}
continuous-responses:
  with: [responses]
  only: {responses/*/type: continuous}
  uses: {LIK-LAPLACIAN: {responses/r/robust: true}, LIK-GAUSSIAN: null}
  fields: {y_i: actual/i/r}
categorical-response:
  with: [responses, log-odds-of-rows]
  only: {responses/0/type: categorical, responses/1: null}
  indices: {j: responses/0/levels/*}
  fields: {y_i: actual/i/0 in responses/0/levels, k: count responses/0/levels/*}
total:
  ops: [likelihood.total]
  with: [continuous-responses]
  fields: {f_i: outputs/i/r}
  compare: {reply/by_response/r: L_r, reply/nll: 'L_{\text{total}}'}

# 05-objective.md
weights:
  uses:
    PEN-SCOPE: null
    PEN-SQUARED: {penalty: squared}
    PEN-ABSOLUTE: {penalty: absolute}
    PEN-DECAY: {penalty: weight-decay}
    PEN-NONE: {penalty: none}
  indices: {S: "hidden/*/weights/*/:-1", q: hidden/*/weights/*/* and output/*/*}
  fields: {\beta_q: q, \lambda: lambda}
penalty:
  ops: [penalty.value, objective.value]
  with: [weights]
  indices: {q: "hidden/*/weights/*/:-1"}
  compare: {reply/value: P, reply/penalty: P}
continuous-network:
  with: [continuous-responses, network, weights]
  same: {f_i: O_r}
categorical-network:
  with: [categorical-response, network, weights]
  same: {'\theta_{ij}': O_j}
objective:
  uses: {OBJ-VALUE: null}
  compare: {reply/nll: 'L_{\text{total}}', reply/objective: Q}
continuous-objective: {ops: [objective.value], with: [objective, continuous-network]}
categorical-objective: {ops: [objective.value], with: [objective, categorical-network]}
continuous-gradient:
  ops: [objective.gradient]
  with: [continuous-network]
  uses: {OBJ-GRADIENT#2: {responses/r/robust: true}, OBJ-GRADIENT#1: null}
  compare: {reply/output/r/-1: G}
categorical-gradient:
  ops: [objective.gradient]
  with: [categorical-network]
  uses: {OBJ-GRADIENT: null}
  compare: {reply/output/j/-1: G_j}

# 06-measures.md
continuous-null:
  ops: [likelihood.null]
  with: [continuous]
  only: {response/type: continuous}
  uses: {MEASURE-NULL-ROBUST: {response/robust: true}, MEASURE-NULL#1: null}
  indices: {m: actual/*}
  compare: {reply/nll: L_0}
categorical-null:
  ops: [likelihood.null]
  with: [rows]
  only: {response/type: categorical}
  uses: {MEASURE-NULL#2: null}
  indices: {j: response/levels/*}
  fields: {y_i: actual/i in response/levels}
  compare: {reply/nll: L_0}
r2:
  compare: {reply/generalized_r2: r^2, reply/entropy_r2: 'r^2_{\text{entropy}}'}
given-likelihoods:
  ops: [measures.r2]
  with: [r2]
  uses: {MEASURE-R2-CATEGORICAL: {type: categorical}, MEASURE-R2-CONTINUOUS#1: null, MEASURE-ENTROPY: null}
  fields: {L: nll, L_0: null_nll, n: n}
r-square:
  ops: [measures.r_square]
  with: [continuous]
  uses: {MEASURE-R2-CONTINUOUS#2: null, LIK-GAUSSIAN: null, MEASURE-NULL: null}
  compare: {reply/generalized_r2: r^2}
continuous-measures:
  ops: [measures.continuous, measures.errors, measures.from_sse]
  with: [continuous, r2]
  uses:
    LIK-LAPLACIAN#1: {robust: true}
    MEASURE-NULL-ROBUST: {robust: true}
    LIK-GAUSSIAN: null
    LIK-LAPLACIAN: null
    MEASURE-NULL#1: null
    MEASURE-R2-CONTINUOUS#1: null
    MEASURE-ENTROPY: null
    MEASURE-ERRORS: null
  indices: {m: actual/*}
  fields: {SSE: sse, n: n}
  compare: {reply/n: n, reply/nll: L, reply/null_nll: L_0, reply/sse: SSE, reply/rmse: RMSE, reply/mad: MAD}
categorical-measures:
  ops: [measures.categorical]
  with: [categorical, r2]
  uses:
    spec/06-measures.md: null
    MEASURE-NULL#2: null
    MEASURE-R2-CATEGORICAL: null
    MEASURE-ENTROPY: null
    MEASURE-ERRORS-CATEGORICAL: null
  fields: {"p_{ij}": probabilities/i/j}
  compare: {reply/n: n, reply/nll: L, reply/null_nll: L_0, reply/rmse: RMSE, reply/mad: MAD}

# 08-boosting.md
stages:
  uses: {spec/08-boosting.md: null}
  indices: {j: stages/*, i: stages/0/*, u: stages/0/i/*}
  fields: {f_j: stages/j/i/u, F_0: start/u, \nu: rate, m: count stages/*, M: count stages/*}
offsets:
  ops: [boosting.offsets]
  with: [stages]
  uses: {BOOST-OFFSET: null}
  compare: {reply/offsets/i/u: F_m}
working:
  ops: [boosting.working_response]
  with: [stages]
  uses: {BOOST-WORKING: null, BOOST-OFFSET: null}
  fields: {f_j: stages/j/i, F_0: start, y: actual/i}
  compare: {reply/working/i: z}
combine:
  ops: [boosting.combine]
  with: [stages]
  uses: {BOOST-LAST: null}
  compare: {reply/outputs/i/u: F}

# 10-legacy.md
loss:
  uses: {LEGACY-LOSS: null, LIK-GAUSSIAN: null}
  indices: {i: actual/*/r}
  fields: {y_i: actual/i/r, "y_{ir}": actual/i/r}
  same: {SSE_r: SSE, n_r: n, \bar y_r: \bar y}
legacy-loss:
  ops: [legacy.loss]
  with: [loss]
  indices: {r: predicted/0/*}
  fields: {f_i: predicted/i/r}
  compare: {reply/weights/r: W_r, reply/loss: '\text{loss}'}
legacy-objective:
  ops: [legacy.objective]
  with: [continuous-network, loss]
  uses: {LEGACY-OBJECTIVE: null, PEN-SQUARED: null}
  compare: {reply/objective: Q}
legacy-continuous-null:
  ops: [legacy.null]
  only: {response/type: continuous}
  uses: {LEGACY-NULL#1: null}
  indices: {i: actual/*, l: training/*}
  fields: {y_i: actual/i, z_l: training/l, m: count training/*}
  compare: {reply/nll: L_0}
legacy-categorical-null:
  ops: [legacy.null]
  only: {response/type: categorical}
  uses: {LEGACY-NULL#2: null}
  indices: {i: actual/*, l: training/*, j: response/levels/*}
  fields: {y_i: actual/i in response/levels, z_l: training/l in response/levels, m: count training/*}
  compare: {reply/nll: L_0}

# 12-criteria.md
df:
  only: {responses/1: null, exclude: null}
  uses: {DF-RANK: null, DF-TRACE#1: {penalty: squared}, DF-TRACE#2: {penalty: weight-decay}, DF-TRACE#3: null}
  indices: {s: hidden/*/weights/*/* and output/*/*}
  matrices: {D: "D_{qs}"}
  compare: {reply/df_trace: df}
continuous-df: {ops: [criteria.df], with: [df, continuous-network], matrices: {A: "A_{iq}"}}
categorical-df: {ops: [criteria.df], with: [df, categorical-network], matrices: {A: "A_{ijq}"}}
criteria:
  uses: {CRITERIA-INFORMATION: null}
  fields: {n: n, df: df, g: weight}
  compare: {reply/aic: AIC, reply/bic: BIC, reply/gic: GIC}
information:
  ops: [criteria.information]
  with: [criteria]
  fields: {SSE: sse, \hat\sigma^2: variance}
deviance:
  ops: [criteria.deviance]
  with: [criteria]
  uses: {CRITERIA-DEVIANCE: null}
  fields: {L: nll}
coarse:
  ops: [criteria.coarse]
  with: [network]
  uses: {CRITERIA-COARSE: null}
  fields: {"y_{iu}": actual/i/u, K: reply/parameters}
  same: {"O_{iu}": O_u}
  compare: {reply/sse: SSE, reply/aic: AIC, reply/bic: BIC}

# 13-pca.md
table:
  uses: {spec/13-pca.md: null, PCA-VARIANCES#1: {standardize: false}, PCA-VARIANCES#2: null, PCA-SCORES: null}
  indices: {i: rows/*, j: rows/0/*}
  fields: {"y_{ij}": rows/i/j, p: count rows/0/*}
  matrices: {X: "X_{ij}"}
variances:
  ops: [pca.variances]
  with: [table]
  indices: {k: reply/variances/*}
  compare: {reply/centers/j: c_j, reply/scales/j: s_j, reply/variances/k: v_k, count reply/variances/*: m}
project:
  ops: [pca.project]
  with: [table]
  indices: {k: loadings/*}
  fields: {c_j: centers/j, s_j: scales/j, "V_{jk}": loadings/k/j}
  matrices: {V: "V_{jk}"}
  compare: {reply/scores/i/k: "Z_{ik}"}
reconstruct:
  ops: [pca.reconstruct]
  unless: PCA-TIES
  with: [table]
  uses: {PCA-RECONSTRUCT: null}
  fields: {q: components}
  compare: {reply/rows/i/j: "R_{ij}"}
