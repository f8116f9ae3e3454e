// The names of the inputs and outputs of each agent's official action, from its `action.yml` at the commit that we pin.
export const AGENT_ACTIONS = {
  claude: {
    uses: "anthropics/claude-code-action/base-action@24dcd50c0568f0fc9e9211213a4fd2d9eb15c4e0",
    inputs: [
      ...["prompt", "prompt_file", "settings", "claude_args", "anthropic_api_key", "claude_code_oauth_token"],
      ...["anthropic_federation_rule_id", "anthropic_organization_id", "anthropic_service_account_id"],
      ...["anthropic_workspace_id", "anthropic_oidc_audience", "use_bedrock", "use_vertex", "use_foundry"],
      ...["use_node_cache", "path_to_claude_code_executable", "path_to_bun_executable", "show_full_output"],
      ...["plugins", "plugin_marketplaces"],
    ],
    outputs: ["conclusion", "execution_file", "structured_output", "session_id"],
  },
  codex: {
    uses: "openai/codex-action@e0fdf01220eb9a88167c4898839d273e3f2609d1",
    inputs: [
      ...["prompt", "prompt-file", "output-file", "openai-api-key", "responses-api-endpoint", "working-directory"],
      ...["sandbox", "codex-version", "codex-args", "output-schema", "output-schema-file", "model", "effort"],
      ...["codex-home", "safety-strategy", "codex-user", "allow-users", "allow-bots", "allow-bot-users"],
    ],
    outputs: ["final-message"],
  },
};
