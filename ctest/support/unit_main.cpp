#define BOOST_TEST_MODULE neuralspec
#include <boost/test/unit_test.hpp>
