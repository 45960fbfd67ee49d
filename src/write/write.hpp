// The face of this layer: answers, grids and tables out.
#pragma once

#include "write/grid_copy.hpp"
#include "write/grid_writer.hpp"
#include "write/json.hpp"
#include "write/solve_report.hpp"
