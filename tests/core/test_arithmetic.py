from math import exp

from campaign.core.arithmetic import logistic


def test_the_logistic_curve_is_close_to_the_true_one_and_never_falls():
    odds = [step / 10 for step in range(-1000, 1001)]
    assert max(abs(logistic(each) - 1 / (1 + exp(-each))) for each in odds) < 1e-8
    values = [logistic(each) for each in odds]
    assert values == sorted(values)
