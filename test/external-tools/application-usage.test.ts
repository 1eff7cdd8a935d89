// Needs pytest and go on the PATH.

import { test } from 'vitest';
import { expectRejectedTests } from '../support/application-usage.ts';

const PYTHON_FILES = {
  'pytest.ini': '[pytest]\npythonpath = src tests\n',
  'src/shop.py': 'RATE = 10\ndef get_tax(total):\n    return total / RATE\ndef reset():\n    return None\n',
  'src/errors.py': 'class TaxError(Exception): pass\n',
  // It shadows a module of the standard library.
  'src/statistics.py': 'LIMIT = 3\n',
  'tests/helpers.py': `import shop
def get_rate(): return shop.RATE
def check(actual, expected):
    assert actual == expected
`,
  'tests/conftest.py': `import pytest
import shop
@pytest.fixture(autouse=True)
def clean():
    shop.reset()
    yield
@pytest.fixture(scope="session")
def tax(): return shop.get_tax(30)
@pytest.fixture
def order(): return {"total": 30}
`,
  'tests/test_shop.py': `import math
import statistics
import unittest
from unittest.mock import Mock
from errors import *
import pytest
import helpers
import shop
from helpers import check
from shop import RATE
TOP_LEVEL_TAX = shop.get_tax(30)
earlier_tax = None
def test_earlier(tax, order):
    global earlier_tax
    earlier_tax = shop.get_tax(order["total"])
    check(earlier_tax, tax)
def test_uses_constant(): assert f"{RATE}" == "10"
def test_uses_shadowing_module(): assert statistics.LIMIT == 3
def test_uses_helper(): assert helpers.get_rate() == 10
def test_uses_top_level(): assert TOP_LEVEL_TAX == 3
def test_uses_earlier_result(): assert earlier_tax == 3
def test_uses_session_fixture(tax): assert tax == 3
def test_uses_local_import():
    from shop import RATE as rate
    assert rate == 10
@pytest.mark.parametrize("rate", [RATE])
def test_uses_table(rate): assert rate == 10
@pytest.mark.parametrize("total,expected", [(30, 3)])
def test_ignores_in_table(total, expected): assert total / 10 == pytest.approx(expected)
def test_ignores_with_fixture(order): check(math.floor(order["total"] / 10), 3)
def test_uses_star_import(): assert str(TaxError("a")) == "a"
def test_ignores_with_mock(): assert Mock(return_value=3)() == 3
def test_ignores_import():
    totals = [total / 10 for total in (30, 40)]
    assert sorted(totals, key=lambda tax: -tax) == [4, 3]
class TestShop(unittest.TestCase):
    rate = RATE
    @classmethod
    def setUpClass(cls): cls.tax = shop.get_tax(30)
    def setUp(self): self.total = 30
    def test_uses_class_data(self): self.assertEqual(self.rate, 10)
    def test_uses_class_hook(self): self.assertEqual(self.tax, 3)
    def test_ignores_class(self): self.assertEqual(self.total / 10, 3)
`,
};

const GO_FILES = {
  'go.mod': 'module example.com/shop\n\ngo 1.26\n',
  'limits/limits.go': 'package limits\n\nconst Max = 3\n',
  'shop.go': `package shop

const (
	Rate  = 10
	limit = 3
)

type Order struct{ Total int }

func GetTax(total int) int { return total / Rate }
`,
  'shop_test.go': `package shop

import (
	"os"
	"testing"

	"example.com/shop/limits"
)

var topLevelTax = GetTax(30)
var mainTax int

func TestMain(m *testing.M) {
	mainTax = GetTax(30)
	os.Exit(m.Run())
}

func check(t *testing.T, actual, expected int) {
	if actual != expected {
		t.Fatal(actual)
	}
}

func TestUsesFunction(t *testing.T) { check(t, GetTax(30), 3) }
func TestUsesConstant(t *testing.T) { check(t, limit, 3) }
func TestUsesType(t *testing.T)     { check(t, Order{}.Total, 0) }
func TestUsesPackage(t *testing.T)  { check(t, limits.Max, 3) }
func TestUsesTopLevel(t *testing.T) { check(t, topLevelTax, 3) }
func TestUsesMain(t *testing.T)     { check(t, mainTax, 3) }
func TestIgnoresPackage(t *testing.T) {
	total := 30
	check(t, total/10, 3)
}
`,
};

test('a pytest test is rejected only if nothing that it refers to derives from the application', () =>
  expectRejectedTests('pytest', 'tests/test_shop.py', PYTHON_FILES, /test_(uses|ignores)_\w+/g));

test('a pytest test is rejected if it calls only its own stub', () =>
  expectRejectedTests(
    'pytest',
    'test_stubs.py',
    {
      'shop.py': PYTHON_FILES['src/shop.py'],
      'test_stubs.py': `from unittest.mock import patch
import shop
def test_ignores_with_patch():
    with patch("shop.get_tax", return_value=3):
        assert shop.get_tax(30) == 3
def test_ignores_with_monkeypatch(monkeypatch):
    monkeypatch.setattr(shop, "get_tax", lambda total: 3)
    assert shop.get_tax(30) == 3
def test_uses_constant_in_stub():
    with patch.object(shop, "get_tax", return_value=shop.RATE):
        assert shop.get_tax(30) == 10
`,
    },
    /test_(uses|ignores)_\w+/g,
  ));

test('a Go test is rejected only if nothing that it refers to derives from the application', () =>
  expectRejectedTests('go', 'shop_test.go', GO_FILES, /Test(Uses|Ignores)\w+/g));
