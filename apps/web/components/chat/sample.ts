// The person and the companies are fictional.

export const SAMPLE_LABEL = "Sample resume";

export const SAMPLE_RESUME = `Maya Lindqvist
maya.lindqvist@example.com | Portland, OR

SUMMARY
Customer operations lead with seven years in subscription businesses.

EXPERIENCE

Customer Operations Lead, Fernbrook Grocers
March 2022 - Present
- Led a team of 12 support agents across chat, email and phone
- Cut first response time from 9 hours to 2 by redesigning the Zendesk queues
- Built a weekly SQL report on cancellations that helped reduce churn by 14%
- Wrote the onboarding program that brought new agents up to speed in 3 weeks

Senior Support Specialist, Tidewater Cycles
June 2019 - February 2022
- Launched a help center of 80 articles that reduced ticket volume by 22%
- Worked with the product team to fix the five most common billing complaints
- Raised customer satisfaction from 86% to 94% over two years

EDUCATION
BA in Communication, Alder Valley College, 2019

SKILLS
Zendesk, SQL, Looker, coaching, workforce planning, technical writing
`;

export const SAMPLE_POST = `Customer Support Manager at Larkspur Energy

About us
Larkspur Energy helps renters buy power from community solar farms. We serve 60,000 households in four states.

What you will do
- Lead and coach a team of ten support agents
- Bring down response times across chat and email
- Grow our help center so that members can find answers themselves
- Report on why members cancel, and work with the product team on fixes

Requirements
- 5+ years in customer support, including leading a team
- Experience with Zendesk or a similar tool
- Comfortable with data, ideally SQL
- Clear, friendly writing

How to apply
Send your resume and a cover letter to Priya Raman, Head of Member Experience.

This is a sample post. The company is fictional.`;
