-- Edits a delta in Neovim, as docs/editor.md sets it up, and prints the server's responses as JSON.
local spec, file = arg[1], arg[2]
vim.lsp.config('spec', {
  cmd = { 'node', spec, 'lsp', '--stdio' },
  filetypes = { 'markdown', 'javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'python', 'go' },
  root_markers = { 'openspec' },
  init_options = { trusted = true },
})
vim.lsp.enable('spec')
vim.cmd('filetype on')
vim.cmd.edit(file)

local function wait_until(description, predicate)
  assert(vim.wait(30000, predicate, 20), 'Timed out waiting for ' .. description)
end
local function find_diagnostic(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(diagnostic) return diagnostic.code == code end)
end
local function send_request(method, parameters)
  local _, response = next(vim.lsp.buf_request_sync(0, method, parameters, 30000))
  return response.result
end
local function get_position_params() return vim.lsp.util.make_position_params(0, 'utf-16') end
local results = {}

wait_until('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
vim.fn.search('^When')
vim.cmd('normal! oWhen it is wrapped')
wait_until('an undefined step', function() return find_diagnostic('undefined-step') end)
results.undefined = vim.fn.getline(find_diagnostic('undefined-step').lnum + 1)
results.completions = vim.tbl_map(function(item) return item.label end, send_request('textDocument/completion', get_position_params()))

vim.cmd('normal! dd')

results.outline = send_request('textDocument/documentSymbol', get_position_params())[1].name
local function get_lens_command() return send_request('textDocument/codeLens', get_position_params())[1].command end
send_request('workspace/executeCommand', get_lens_command())
results.lens = get_lens_command().title

vim.fn.search('^Then', 'cw')
vim.lsp.buf.definition()
wait_until('the definition', function() return vim.fn.expand('%:e') == 'mjs' end)
results.definition = vim.fn.getline('.')

vim.cmd.edit(arg[4])
wait_until('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
results.has_source_definition = #vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/definition' }) > 0
results.source_lens = get_lens_command().title
vim.lsp.get_clients({ bufnr = 0 })[1]:exec_cmd(get_lens_command())
wait_until('the requirement', function() return vim.fn.expand('%:e') == 'md' end)
results.requirement = vim.fn.getline('.')

vim.cmd.edit(arg[3])
vim.cmd('1,2delete')
wait_until('a missing title', function() return find_diagnostic('missing-title') end)
vim.lsp.buf.code_action({ context = { only = { 'source.fixAll' } }, apply = true })
wait_until('the fix', function() return not find_diagnostic('missing-title') end)
results.fixed = vim.fn.getline(1)
io.stdout:write(vim.json.encode(results))
