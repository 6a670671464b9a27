# Writes the real tables on which the search's constants are set, for search_aids.py. They come from
# R and its packages MASS and modeldata. Usage: Rscript development_tables.R FOLDER

folder <- commandArgs(TRUE)[1]
dir.create(folder, showWarnings = FALSE, recursive = TRUE)

# Gives the table's entry in index.json. Levels become L1, L2... so that none looks like a number.
write_table <- function(name, table, response, drop = c(), most = 1500) {
  table <- as.data.frame(table)[setdiff(names(table), drop)]
  set.seed(1)
  if (nrow(table) > most) table <- table[sample(nrow(table), most), ]
  labelled <- names(table)[!vapply(table, is.numeric, TRUE)]
  for (column in labelled) {
    level <- as.integer(as.factor(table[[column]]))
    table[[column]] <- ifelse(is.na(level), NA, paste0("L", level))
  }
  file <- paste0(name, ".csv")
  write.csv(table, file.path(folder, file), row.names = FALSE)
  list(name = name, file = file, response = response,
       response_type = if (response %in% labelled) "categorical" else "continuous",
       categorical_inputs = I(setdiff(labelled, response)))
}

cpus <- MASS::cpus
cpus$perf <- log(cpus$perf)
index <- list(
  write_table("mtcars", mtcars, "mpg"),
  write_table("swiss", swiss, "Fertility"),
  write_table("airquality", na.omit(airquality), "Ozone"),
  write_table("quakes", quakes, "mag"),
  write_table("faithful", faithful, "eruptions"),
  write_table("Boston", MASS::Boston, "medv"),
  write_table("Pima", rbind(MASS::Pima.tr, MASS::Pima.te), "type"),
  write_table("biopsy", MASS::biopsy, "class", "ID"),
  write_table("crabs", MASS::crabs, "sex", "index"),
  write_table("fgl", MASS::fgl, "type"),
  write_table("cpus", cpus, "perf", c("name", "estperf")),
  write_table("mcycle", MASS::mcycle, "accel"),
  write_table("cats", MASS::cats, "Hwt"),
  write_table("Cars93", MASS::Cars93[c(5, 7, 8, 12:15, 17:22, 25)], "Price"),
  write_table("synth", MASS::synth.te, "yc"),
  write_table("hpc_data", modeldata::hpc_data, "class", most = 800),
  write_table("meats", modeldata::meats[c(seq(1, 100, 5), 102)], "fat"),
  write_table("attrition", modeldata::attrition, "Attrition", most = 800),
  write_table("two_class_dat", modeldata::two_class_dat, "Class"),
  write_table("Sacramento", modeldata::Sacramento, "price", c("city", "zip")),
  write_table("scat", modeldata::scat[c(1, 6:19)], "Species"),
  write_table("cells", modeldata::cells, "class", "case", most = 600)
)
writeLines(jsonlite::toJSON(index, auto_unbox = TRUE), file.path(folder, "index.json"))
