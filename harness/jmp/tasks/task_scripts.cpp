// The JSL of a folder of tasks. It follows JMP's Scripting Index, and has never run in JMP.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "neuralspec/export/source_text.hpp"
#include "neuralspec/harness/jmp/tasks/task.hpp"
#include "neuralspec/jmp/jmp_names.hpp"

namespace neuralspec::tasking {
namespace {

using exporting::joined;
using exporting::jsl_column;
using exporting::Texts;

// The predictions are written cell by cell, since JMP's own export keeps only the digits on display
// and follows the user's preferences.
constexpr std::string_view kJmpRunner = R"jsl(
folder = Get Default Directory();
If( !File Exists( folder || "tasks.json" ),
	folder = Pick Directory( "Choose the folder that holds tasks.json" )
);
If( !Ends With( folder, "/" ), folder ||= "/" );
If( !File Exists( folder || "program.txt" ),
	Save Text File( folder || "program.txt", "JMP " || JMP Product Name() || "\!N" || JMP Version() )
);

For( task index = 1, task index <= N Items( task names ), task index++,
	task path = folder || task names[task index] || "/";
	If( File Exists( task path || "predictions.csv" ), Continue() );
	dt = Empty();
	fresh = Empty();
	net = Empty();
	Try(
		fresh = Open( task path || "new.csv", Invisible );
		dt = Open( task path || "fit.csv", Invisible );
		Current Data Table( dt );
		Include( task path || "launch.jsl" );

		// What JMP says about the fit.
		Try(
			saved = net << (Fit[1] << Get Prediction Formula);
			Save Text File( task path || "formulas.jsl", Char( Name Expr( saved ) ) );
		);
		Try(
			saved = net << (Fit[1] << Get Measures);
			Save Text File( task path || "measures.txt", Char( Name Expr( saved ) ) );
		);
		Try( Save Text File( task path || "report.txt", Report( net ) << Get Text ) );

		// The new rows join the table only after the fit, and its formulas score them.
		old rows = N Rows( dt );
		old columns = N Cols( dt );
		net << (Fit[1] << Save Formulas);
		net << Close Window;
		dt << Add Rows( N Rows( fresh ) );
		For( j = 2, j <= N Cols( fresh ), j++,
			heading = Column( fresh, j ) << Get Name;
			For( i = 1, i <= N Rows( fresh ), i++,
				Column( dt, heading )[old rows + i] = Column( fresh, j )[i]
			);
		);
		dt << Run Formulas;

		csv = "Row";
		For( j = old columns + 1, j <= N Cols( dt ), j++,
			csv ||= ",\!"" || (Column( dt, j ) << Get Name) || "\!""
		);
		For( i = 1, i <= N Rows( fresh ), i++,
			csv ||= "\!N" || Char( i );
			For( j = old columns + 1, j <= N Cols( dt ), j++,
				csv ||= ",\!"" || Char( Column( dt, j )[old rows + i] ) || "\!""
			);
		);
		Save Text File( task path || "predictions.csv", csv || "\!N" );
	,
		Save Text File( task path || "error.txt", Char( exception_msg ) );
		Write( "\!NNo predictions for ", task names[task index], "; see its error.txt." );
	);
	Try( Close( dt, NoSave ) );
	Try( Close( fresh, NoSave ) );
);
Write( "\!NFinished. Judge the folder with: neuralcert certify --tasks FOLDER\!N" );
)jsl";

std::string role_of(const char* role, const Json& columns) {
  const Texts names =
      Field(columns).list([](const Field& column) { return jsl_column(column["name"].text()); });
  return fmt::format("{}( {} )", role, joined(names, ", "));
}

// JMP reads a column of three values or fewer as sets, and so cannot be given so few folds.
std::optional<std::string> validation_argument(const Json& validation) {
  const Json& given = validation.front();
  if (!given.is_array()) {
    return fmt::format("Validation Method( \"{}\", {} )",
                       validation.contains("kfold") ? "KFold" : "Holdback", given.dump());
  }
  std::set<Json> values(given.begin(), given.end());
  values.erase(Json());
  if (validation.contains("folds") && values.size() <= 3) return {};
  return fmt::format("Validation( {} )", jsl_column(kSetColumn));
}

// JMP's first layer is the one next to the responses.
Texts fit_arguments(const Json& args, bool robust) {
  Texts arguments;
  const char* suffix = "";
  const Json& hidden = args.at("hidden");
  for (auto layer = hidden.rbegin(); layer != hidden.rend(); ++layer, suffix = "2") {
    for (const Activation kind : every<Activation>()) {
      const auto count = std::count(layer->begin(), layer->end(), Json(name_of(kind)));
      if (count == 0) continue;
      arguments.push_back(fmt::format("{}{}( {} )", jmp_name(kind), suffix, count));
    }
  }
  const Penalty penalty = penalty_named(args.at("penalty").get<std::string>());
  arguments.push_back(fmt::format("Penalty Method( \"{}\" )", jmp_name(penalty)));
  if (robust) arguments.emplace_back("Robust Fit( 1 )");
  if (args.value("transform_covariates", false))
    arguments.emplace_back("Transform Covariates( 1 )");
  if (args.contains("tours")) {
    arguments.push_back(fmt::format("Number of Tours( {} )", args.at("tours").dump()));
  }
  if (args.contains("boosting")) {
    arguments.push_back(fmt::format("N Boost( {} ), Learning Rate( {} )",
                                    args.at("boosting").at("limit").dump(),
                                    args.at("boosting").at("rate").dump()));
  }
  return arguments;
}

}  // namespace

std::optional<std::string> launch_script(const Json& args) {
  std::set<bool> robust;  // JMP has one switch for all continuous responses
  for (const Json& response : args.at("responses")) {
    if (response.at("type") == "continuous") robust.insert(response.value("robust", false));
  }
  const std::optional<std::string> validation = validation_argument(args.at("validation"));
  if (!validation || robust.size() > 1) return {};

  std::string script = "// Open fit.csv first.\ndt = Current Data Table();\n";
  for (const char* role : {"inputs", "responses"}) {
    for (const Json& column : args.at(role)) {
      script += fmt::format("dt{} << Set Modeling Type( \"{}\" );\n",
                            jsl_column(column.at("name").get<std::string>()),
                            column.at("type") == "continuous" ? "Continuous" : "Nominal");
    }
  }
  Texts arguments{"Ignore Platform Preferences( 1 )", role_of("Y", args.at("responses")),
                  role_of("X", args.at("inputs"))};
  if (args.contains("frequencies")) {
    arguments.push_back(fmt::format("Freq( {} )", jsl_column(kFrequencyColumn)));
  }
  arguments.insert(
      arguments.end(),
      {*validation,
       fmt::format("Informative Missing( {:d} )", args.value("informative_missing", false)),
       fmt::format("Set Random Seed( {} )", args.at("seed").dump()),
       fmt::format("Fit( {} )", joined(fit_arguments(args, robust.contains(true)), ", "))});
  return script + fmt::format("net = dt << Neural(\n\t{}\n);\n", joined(arguments, ",\n\t"));
}

std::string jmp_script(const std::vector<std::string>& names) {
  Texts quoted(names.size());
  std::ranges::transform(names, quoted.begin(), exporting::jsl_text);
  return fmt::format(
      "// Runs every task of this folder in JMP Pro's Neural platform, and saves its predictions,\n"
      "// formulas and measures. A task that has predictions already is passed over.\n"
      "//\n"
      "// This script has never run in JMP. It was written from JMP's Scripting Index; README.txt\n"
      "// says how to send in what it gives.\n"
      "Names Default To Here( 1 );\n\ntask names = {{\n\t{}\n}};\n{}",
      joined(quoted, ",\n\t"), kJmpRunner);
}

}  // namespace neuralspec::tasking
