#pragma once

// Trigonometry for play. It needs only the arithmetic that every processor rounds alike, where maths libraries differ
// in the last digit; and the compiler can run it.

namespace gehenna {

/// Sums the series for a sine (from power 1) or a cosine (from power 0), of up to a full turn in radians.
constexpr double alternating_series(double x, int power) {
    double term = power == 0 ? 1 : x;
    double sum = 0;
    for (; power < 52; power += 2) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
    }
    return sum;
}

/// Euler's series, which gains at least a bit a term for slopes up to 1.
constexpr double arctangent(double slope) {
    const double ratio = slope * slope / (1 + slope * slope);
    double term = slope / (1 + slope * slope);
    double sum = 0;
    for (int n = 1; n < 60; ++n) {
        sum += term;
        term *= ratio * (2 * n) / (2 * n + 1);
    }
    return sum;
}

}  // namespace gehenna
