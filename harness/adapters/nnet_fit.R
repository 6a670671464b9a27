# R's nnet as an implementation of fit.predict. It only translates. nnet takes no validation rows,
# so it is given the training rows alone. Its logistic nodes span the same curves as tanh nodes,
# and its skip layer the same as linear nodes.

as_frame <- function(rows, columns) {
  cells <- lapply(seq_along(columns), function(index) {
    values <- sapply(rows, function(row) if (is.null(row[[index]])) NA else row[[index]])
    levels <- unlist(columns[[index]]$levels)
    if (is.null(levels)) values else factor(values, levels)
  })
  setNames(data.frame(cells), sapply(columns, `[[`, "name"))
}

lacks <- c("boosting", "informative_missing", "transform_covariates", "tours")

lacking_in <- function(args, kinds, several_with_classes) {
  c(
    "these nodes" = length(args$hidden) > 1 || !(all(kinds == "linear") || all(kinds == "tanh")),
    "a holdback or folds" = is.null(args$validation$sets),
    "this penalty" = !args$penalty %in% c("squared", "none"),
    "an option" = any(lacks %in% names(args)),
    "these responses" = isTRUE(args$responses[[1]]$robust) || several_with_classes
  )
}

# A level that the fit never saw becomes NA, so its row gets no prediction.
with_fitted_levels <- function(table, model) {
  for (name in names(model$xlevels)) table[[name]] <- factor(table[[name]], model$xlevels[[name]])
  table
}

why_not_converged <- function(model) {
  if (model$convergence == 1) "nnet reached its limit on iterations"
}

fit_predict <- function(args) {
  y <- as_frame(args$actual, args$responses)
  classes <- any(vapply(y, is.factor, TRUE))
  kinds <- unlist(args$hidden)
  linear <- all(kinds == "linear")
  lacking <- lacking_in(args, kinds, classes && ncol(y) > 1)
  if (any(lacking)) return(list(unsupported = toString(names(which(lacking)))))
  training <- vapply(args$validation$sets, identical, TRUE, "training")
  table <- as_frame(args$rows, args$inputs)
  table$y <- if (classes) y[[1]] else as.matrix(y)
  counts <- if (is.null(args$frequencies)) rep(1, nrow(y)) else unlist(args$frequencies)
  set.seed(args$seed)
  model <- do.call(nnet::nnet, c(
    list(y ~ ., table[training, ], counts[training], size = sum(kinds == "tanh"), skip = linear,
         trace = FALSE),
    if (!classes) list(linout = TRUE)
  ))
  found <- predict(model, with_fitted_levels(as_frame(args$new_rows, args$inputs), model))
  if (classes && ncol(found) == 1) found <- cbind(1 - found, found)
  result <- list(predictions = lapply(seq_len(nrow(found)), function(row) {
    own <- unname(found[row, ])
    if (anyNA(own)) NULL else if (classes) list(own) else as.list(own)
  }))
  if (!classes && ncol(y) == 1) result$measures <- list(list(training = list(sse = model$value)))
  result$not_converged <- why_not_converged(model)
  list(result = result)
}

hello <- list(protocol = 1, name = "R nnet", version = format(packageVersion("nnet")),
              precision = "double", ops = list("fit.predict"))
input <- file("stdin", "r")
while (length(line <- readLines(input, n = 1)) > 0) {
  request <- jsonlite::parse_json(line)
  reply <- if (request$op == "hello") list(result = hello) else fit_predict(request$args)
  writeLines(jsonlite::toJSON(c(list(id = request$id), reply), auto_unbox = TRUE, null = "null",
                              digits = NA))
  flush(stdout())
}
