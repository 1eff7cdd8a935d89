// Needs behave, pytest with pytest-rerunfailures, go and cargo on the PATH, and jest and Playwright in the tools directory.
import { registerContractTests } from '../support/runner-contract/contract-tests.ts';

registerContractTests({ needsExternalTools: true });
