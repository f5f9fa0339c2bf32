export const CASUAL_SAMPLE = `Hey Sam,

Thanks so much for lunch! It's been way too long. I'm pretty swamped this week, but I'd love to catch up again. Maybe Friday? I think the new place by the park is open. Anyway, let me know what works. Can't wait!

Cheers,
Jo`;

export const FORMAL_SAMPLE = `Dear Ms. Okafor,

I am writing with regard to the agreement of 3 March, under which your organisation undertook to provide quarterly statements to the committee and to its appointed representatives. The statements for the two most recent periods have not been received, and the committee is therefore unable to complete the assessment that the regulations require of it.

Yours sincerely,
Joanna Reyes`;

export const TECHNICAL_SAMPLE = `Here is what I did on the platform team:

- Cut p99 latency of the gRPC API by 40% with a Redis cache
- Moved 30 microservices to Kubernetes on AWS
- Saved $1.2M a year by sharding the PostgreSQL cluster
- Led a team of five through the CI/CD rollout`;
