// What pages do with awkward names and rows, and a page that no command line made.
#include <boost/test/unit_test.hpp>
#include <set>

#include "neuralspec/report/analysis/picking.hpp"
#include "neuralspec/report/fit_report.hpp"
#include "neuralspec/report/html/labels.hpp"
#include "neuralspec/report/html/page.hpp"
#include "synthetic.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(page_test)

BOOST_AUTO_TEST_CASE(labels_stay_distinct_wherever_names_differ) {
  for (const std::string letter : {"x", "水"}) {
    std::vector<std::string> names;
    for (int place = 0; place <= 60; ++place) {
      std::string& name = names.emplace_back();
      for (int index = 0; index < 60; ++index) name += index == place ? "y" : letter;
    }
    const std::vector<std::string> labels = html::distinct_labels(names, 30);
    BOOST_TEST(std::set(labels.begin(), labels.end()).size() == names.size());
    for (const std::string& label : labels) BOOST_TEST(html::text_width(label + " ") <= 35);
  }
  BOOST_TEST(html::distinct_labels({"short"}, 30)[0] == "short");
}

BOOST_AUTO_TEST_CASE(a_right_to_left_phrase_ends_where_the_name_does) {
  BOOST_TEST(html::prose("A1:שם 2:רמה") == "A1:<bdi>שם 2</bdi>:<bdi>רמה</bdi>");
  BOOST_TEST(html::prose("y(שם)") == "y(<bdi>שם</bdi>)");
  BOOST_TEST(html::prose("שם (קג) and <b>") == "<bdi>שם (קג)</bdi> and &lt;b&gt;");
}

BOOST_AUTO_TEST_CASE(a_cloud_has_both_of_two_kinds_of_row_that_alternate) {
  for (const arma::uword count : {1199, 1200, 2400, 6000}) {
    const arma::uvec rows = cloud_rows(row_range(0, count), 600);
    BOOST_TEST(rows.is_sorted("strictascend"));
    BOOST_TEST(std::abs(arma::accu(rows - rows / 2 * 2) - 300.0) < 50);
  }
}

BOOST_AUTO_TEST_CASE(a_fit_with_no_command_shows_its_options) {
  const Data data = synthetic::regression(1, 60);
  FitRecord record{.options = {.informative_missing = true, .seed = 77}};
  record.fit = fit(data, record.options);
  const std::string page = html::as_page(fit_document(report_of_fit(data, record)));
  for (const char* row :
       {R"(Seed</th><td class="text">77<)", R"(missing</th><td class="text">yes<)"}) {
    BOOST_TEST(page.find(row) != std::string::npos, row);
  }
  for (const char* absent : {"<pre>", "Model file", ">Table<"}) {
    BOOST_TEST(page.find(absent) == std::string::npos, absent);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
