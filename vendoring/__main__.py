from vendoring.steps import VendoringError, vendor

try:
    vendor()
except VendoringError as error:
    raise SystemExit(str(error)) from None
