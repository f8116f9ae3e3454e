# This file goes in .github/, and the others in .github/workflows/.
guard:
  dependabot: [patch, minor]
  specialists:
    security: [auth/**, "**/*.pem"]
    database: [migrations/**]
