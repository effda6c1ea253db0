import django.db.models.deletion
import django.utils.timezone
import tenants.encryption
import tenants.tracing
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('tenants', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='AgentTask',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('idempotency_key', models.CharField(max_length=128)),
                ('fingerprint', models.CharField(max_length=64)),
                ('subject', models.CharField(max_length=255, verbose_name='subject')),
                ('actor', models.CharField(max_length=255, verbose_name='actor')),
                ('trace_id', models.CharField(default=tenants.tracing.current_trace_id, max_length=32, verbose_name='trace id')),
                ('case_id', models.CharField(max_length=64, verbose_name='case')),
                ('objective', models.TextField(verbose_name='request')),
                ('business_context', models.JSONField(default=dict, verbose_name='context')),
                ('description', models.TextField(blank=True, verbose_name='description')),
                ('status', models.CharField(choices=[('ACCEPTED', 'Open'), ('RUNNING', 'In progress'), ('WAITING_CONFIRMATION', 'Waiting for confirmation'), ('SUCCEEDED', 'Resolved'), ('FAILED', 'Could not be resolved'), ('CANCELLED', 'Cancelled')], default='ACCEPTED', max_length=20, verbose_name='status')),
                ('priority', models.SmallIntegerField(choices=[(0, 'Normal'), (1, 'High'), (2, 'Urgent')], default=0, verbose_name='priority')),
                ('resolution', models.TextField(blank=True, verbose_name='resolution')),
                ('version', models.PositiveIntegerField(default=1, verbose_name='version')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now, verbose_name='created')),
                ('claimed_at', models.DateTimeField(null=True, verbose_name='first claimed')),
                ('resolved_at', models.DateTimeField(null=True, verbose_name='resolved')),
                ('assigned_to', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL, verbose_name='assigned to')),
                ('tenant', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tenants.tenant', verbose_name='workspace')),
            ],
            options={
                'verbose_name': 'ticket',
                'verbose_name_plural': 'tickets',
            },
        ),
        migrations.CreateModel(
            name='Supplement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('message', 'Message'), ('rule', 'Rule'), ('feedback', 'Feedback'), ('contact', 'Contact details'), ('material', 'Material')], max_length=10, verbose_name='kind')),
                ('content', tenants.encryption.EncryptedTextField(verbose_name='content')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now, verbose_name='time')),
                ('task', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='supplements', to='tickets.agenttask')),
                ('tenant', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tenants.tenant', verbose_name='workspace')),
            ],
            options={
                'verbose_name': 'supplement',
                'verbose_name_plural': 'supplements',
                'ordering': ['pk'],
            },
        ),
        migrations.AddIndex(
            model_name='agenttask',
            index=models.Index(fields=['tenant', 'created_at'], name='tickets_age_tenant__ba806b_idx'),
        ),
        migrations.AddIndex(
            model_name='agenttask',
            index=models.Index(condition=models.Q(('status__in', ['ACCEPTED', 'RUNNING', 'WAITING_CONFIRMATION'])), fields=['tenant', '-priority', 'created_at'], name='open_tickets'),
        ),
        migrations.AddConstraint(
            model_name='agenttask',
            constraint=models.UniqueConstraint(fields=('tenant', 'idempotency_key'), name='one_ticket_a_key'),
        ),
    ]
